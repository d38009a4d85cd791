import type { JSX } from "preact";
import { openTab, type TabName } from "../state/view-options.js";

/** What some keys do, by their names with a space between. */
type KeyActions = Readonly<Record<string, string>>;

const MOVING: KeyActions = { Arrows: "move", S: "start", G: "goal", "Shift Arrows": "pan", "+ − 0": "zoom" };
const ON_TAB: Readonly<Partial<Record<TabName, KeyActions>>> = {
  solve: { Space: "wall", R: "next side" },
  learn: { Space: "play or pause", ", .": "step" },
};

/** The keys that the maze takes on this tab. */
export function KeyHints(): JSX.Element {
  return (
    <p id="keys" class="keys">
      {Object.entries({ ...ON_TAB[openTab.value], ...MOVING }).map(([keys, action]) => (
        <span key={keys}>
          {keys.split(" ").flatMap((key) => [<kbd key={key}>{key}</kbd>, " "])}
          {action}{" "}
        </span>
      ))}
    </p>
  );
}
