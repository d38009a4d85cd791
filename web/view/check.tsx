import type { JSX } from "preact";
import { counted } from "../../src/grid/words.js";
import { named } from "../../src/judging/verdict.js";
import {
  base,
  chooseFault,
  chosenFault,
  failure,
  judgement,
  openOutput,
  output,
  shownFaults,
  wantsExactText,
  wantsShortest,
} from "../state/checking.js";
import { chosenStart } from "../state/start.js";
import { maze } from "../state/work.js";
import type { Judgement } from "../worker/jobs/check.js";
import { Button, FileButton } from "./buttons.js";
import { Select, Switch, setterOf } from "./fields.js";
import { StartFields } from "./start-fields.js";

const BASES = { "1": "1: the top left is 1, 1", "0": "0: the top left is 0, 0" };
const PROMPT = "Paste or drop your program's output: a marked maze, positions, moves or exits.";
/** In characters. A browser takes seconds to lay out much more. */
const LONGEST_SHOWN = 200_000;

/** A program's output, and the verdict on it. */
export function CheckPanel(): JSX.Element {
  return (
    <>
      <OutputBox />
      {(judgement.value || failure.value) && (
        <section class="findings" aria-label="Findings">
          {judgement.value ? <Findings {...judgement.value} /> : <p>{failure}.</p>}
        </section>
      )}
      <section>
        <StartFields start={chosenStart.value ?? judgement.value?.exitsFrom ?? maze.value?.start} />
        <Select label="Your program's lists count from" options={BASES} value={base.value} onChange={setterOf(base)} />
        <Switch label="Only a shortest route" state={wantsShortest} />
        <Switch label="The exercise's exact drawing and words" state={wantsExactText} />
      </section>
    </>
  );
}

function OutputBox(): JSX.Element {
  const { length } = output.value;
  const isShown = length <= LONGEST_SHOWN;
  return (
    <section class="output-box">
      <textarea
        aria-label="Your program's output"
        placeholder={isShown ? PROMPT : `${counted(length, "character")}: too many to show here, but all are checked.`}
        value={isShown ? output.value : ""}
        readOnly={!isShown}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={({ currentTarget }): void => setterOf(output)(currentTarget.value)}
      />
      <div class="row">
        <FileButton label="From a file" onFile={openOutput} />
        <Button onPress={(): void => setterOf(output)("")}>Clear</Button>
      </div>
    </section>
  );
}

function Findings(found: Judgement): JSX.Element {
  const untold = found.faults.length - shownFaults.value.length;
  return (
    <>
      <h2>{found.faults.length === 0 ? "No faults" : counted(found.faults.length, "fault")}</h2>
      {found.faults.length > 0 && (
        <ol class="faults">
          {shownFaults.value.map(({ message, at }, index) => (
            <li key={index}>
              {at ? (
                <button
                  type="button"
                  aria-current={index === chosenFault.value}
                  onClick={(): void => chooseFault(index)}
                >
                  {message}
                </button>
              ) : (
                <p>{message}</p>
              )}
            </li>
          ))}
        </ol>
      )}
      {untold > 0 && <p>And {counted(untold, "more fault")}.</p>}
      <p class="hint">
        Checked as {questionOf(found)}. {found.marks.cells.length > 0 && "Your answer is drawn in blue. "}
        {base.value === "0" && "Your 0, 0 is row 1, column 1 here."}
      </p>
    </>
  );
}

function questionOf({ exitsFrom, ends: { start, goals = [] } }: Judgement): string {
  if (exitsFrom) return `the exits from ${named(exitsFrom)}`;
  const end = goals.length === 1 ? named(goals[0]) : goals.length > 1 ? `any of ${goals.length} places` : "an exit";
  return start ? `a route from ${named(start)} to ${end}` : "a route";
}
