import type { JSX } from "preact";
import { positionOf } from "../../src/grid/position.js";
import { exitLines, invalidStartLines } from "../../src/judging/classroom-wording.js";
import { maze } from "../state/history.js";
import { answer } from "../state/search-result.js";
import { chosenStart, refusedStart } from "../state/typed-ends.js";
import { CountingHint, EndFields } from "./end-fields.js";

/** The exits exercise: a start to type, and what the exercise prints for it. */
export function ExitsExercise(): JSX.Element {
  const lines = printedLines().join("\n").trim().split("\n");
  const isExit = (line: string): boolean => /^\s*\d+, \d+$/.test(line);
  return (
    <section ref={lines.length > 1 ? bringIntoView : null}>
      <EndFields end="start" at={chosenStart.value ?? maze.value?.start} />
      <CountingHint />
      <div class="printed" role="log" aria-label="What the exercise prints">
        <pre>{lines.filter((line) => !isExit(line)).join("\n")}</pre>
        <pre class="exit-list">{lines.filter(isExit).join("\n")}</pre>
      </div>
    </section>
  );
}

/** This lesson opens on its answer, which a short screen would leave below the player. */
function bringIntoView(section: HTMLElement | null): void {
  queueMicrotask(() => section?.scrollIntoView({ block: "nearest" }));
}

function printedLines(): string[] {
  const [refused, shown, reached] = [refusedStart.value, maze.value, answer.value?.exits?.reached];
  if (refused) return invalidStartLines(refused.row + 1, refused.column + 1);
  if (!shown?.start || !reached) return [];
  return exitLines(
    shown.start,
    reached.map((cell) => positionOf(shown, cell)),
  );
}
