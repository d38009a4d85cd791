import type { JSX } from "preact";
import { DARK, LIGHT } from "../../src/draw/palette.js";
import { positionOf } from "../../src/grid/position.js";
import { hasOneCost } from "../../src/grid/terrain.js";
import { grouped } from "../../src/grid/words.js";
import type { Position, TraceEvent } from "../../src/index.js";
import { replayMoment } from "../state/frames.js";
import { maze } from "../state/history.js";
import { answer } from "../state/search-result.js";
import { searchKind } from "../state/shown-search.js";
import { isDark } from "../state/theme.js";
import type { SearchKind } from "../worker/search-requests.js";
import { SEARCH_NAMES } from "./search-names.js";
import { StackList } from "./stack-list.js";

/** The words that a search is taught in. */
interface SearchCaptions extends Record<TraceEvent["kind"], string> {
  /** What the height of its stack is called, if it has one. */
  readonly depth?: string;
  readonly entry?: (place: string) => string;
}

const SPREADING: SearchCaptions = { enter: "Visit", back: "Leave", found: "Goal at" };
const CALLING: SearchCaptions = {
  ...SPREADING,
  enter: "Call",
  back: "Return",
  depth: "Recursion depth",
  entry: (place) => `explore(${place})`,
};
const CAPTIONS: Partial<Record<SearchKind, SearchCaptions>> = {
  stack: { ...SPREADING, enter: "Push", back: "Pop", depth: "Stack size", entry: (place) => `(${place})` },
  recursive: CALLING,
  "jump-point": { ...SPREADING, enter: "Leap to" },
  exits: { ...CALLING, found: "Exit at" },
};

/** What the search has just done, and what is on its stack. */
export function SearchState(): JSX.Element {
  const [wording, shown] = [captionsNow(), maze.value];
  const { entry } = wording;
  const { event, visited = 0, stack = new Int32Array() } = replayMoment.value ?? {};
  return (
    <div class="search-state">
      <dl>
        {wording.depth && <Figure name={wording.depth} value={grouped(stack.length)} />}
        <Figure name="Cells visited" value={grouped(visited)} />
        <Figure name="Last step" value={event ? `${wording[event.kind]} ${placeOf(event.at)}` : "None yet"} />
      </dl>
      {entry && shown && <StackList cells={stack} entry={(cell): string => entry(placeOf(positionOf(shown, cell)))} />}
    </div>
  );
}

/** Why the answer on the page is not that of the search chosen, if it is not. */
export function SubstituteSearchNote(): JSX.Element | null {
  const [unsupportedFeature, chosen] = [answer.value?.unsupportedFeature, searchKind.value];
  if (!unsupportedFeature || !chosen || chosen === "exits") return null;
  return (
    <p class="remark">
      <b>A* is shown instead.</b> “{SEARCH_NAMES[chosen]}” cannot search a maze with {unsupportedFeature}.
    </p>
  );
}

/** What the colours and marks on the maze mean. */
export function ColourKey(): JSX.Element {
  const { active, entered, abandoned, leap, costs, enteredCosts } = isDark.value ? DARK : LIGHT;
  const shades = {
    Now: active,
    ...(answer.value?.leapsFrom ? { "Jump points and leaps": leap } : { Visited: entered }),
    ...(captionsNow().depth && { "Backed out": abandoned }),
    ...(maze.value &&
      !hasOneCost(maze.value.terrain) && { Costly: costs.at(-1), "Costly, visited": enteredCosts.at(-1) }),
  };
  return (
    <ul class="legend" aria-label="Key">
      {Object.entries(shades).map(([name, colour]) => (
        <li key={name} class="key" style={{ "--mark": colour }}>
          {name}
        </li>
      ))}
      {searchKind.value === "exits" && (
        <>
          <li class="key goal">Reachable exit</li>
          <li class="key unreached">Unreachable exit</li>
        </>
      )}
    </ul>
  );
}

/** The one figure that a small screen has room for beside the maze. */
export function SearchSummary(): JSX.Element | null {
  if (!replayMoment.value) return null;
  const [{ stack, visited }, name] = [replayMoment.value, captionsNow().depth];
  return <p class="glance">{name ? `${name} ${grouped(stack.length)}` : `${grouped(visited)} visited`}</p>;
}

function Figure({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function captionsNow(): SearchCaptions {
  return (searchKind.value && !answer.value?.unsupportedFeature && CAPTIONS[searchKind.value]) || SPREADING;
}

function placeOf({ row, column }: Position): string {
  return `${row + 1}, ${column + 1}`;
}
