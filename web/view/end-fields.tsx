import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import type { EndName } from "../model/work.js";
import { maze } from "../state/history.js";
import { typeEnd } from "../state/typed-ends.js";
import { NumberField } from "./fields.js";

interface EndFieldsProps {
  readonly end: EndName;
  readonly at: Position | undefined;
  /** Where the end is if none is typed. It is shown faintly. */
  readonly fallback?: Position | undefined;
  /** Whether what is typed has no effect for now. It is shown struck through. */
  readonly isUnused?: boolean;
}

const NAMES: Record<EndName, string> = { start: "Starting", goal: "Goal" };

/** An end's row and column, counted from 1 as the exercises count them. Emptying either forgets the end. */
export function EndFields({ end, at, fallback, isUnused }: EndFieldsProps): JSX.Element {
  const [half, setHalf] = useState<Partial<Position>>({});
  const shown = at ?? half;
  const change = (part: keyof Position, number: number | undefined): void => {
    const typed = number === undefined ? {} : { ...shown, [part]: number - 1 };
    const { row = fallback?.row, column = fallback?.column } = typed;
    const isWhole = number !== undefined && row !== undefined && column !== undefined;
    setHalf(isWhole ? {} : typed);
    typeEnd(end, isWhole ? { row, column } : undefined);
  };
  return (
    <div class={isUnused ? "row unused" : "row"}>
      {(["row", "column"] as const).map((part) => (
        <NumberField
          key={part}
          label={`${NAMES[end]} ${part}`}
          value={shown[part] === undefined ? undefined : shown[part] + 1}
          placeholder={fallback && String(fallback[part] + 1)}
          onChange={(number): void => change(part, number)}
        />
      ))}
    </div>
  );
}

/** How rows and columns are counted. */
export function CountingHint(): JSX.Element {
  return (
    <p class="hint">
      Rows and columns count from 1,{" "}
      {maze.value?.shape === "circle" ? "and the rows are rings, from the centre" : "at the top left"}.
    </p>
  );
}
