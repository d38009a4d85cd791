import { MazeError, MOST_READINGS, type Place, quote, type Reading, type Warning } from "../../grid/errors.js";
import type { Ends } from "../../grid/maze.js";
import type { Position } from "../../grid/position.js";
import { GOAL_LETTERS, Marks, MOST_GOALS, START_LETTERS } from "../ends.js";
import type { ReadOptions } from "../format.js";

/** Characters that by custom are a start, or a goal, where they occur once. */
const [USUAL_STARTS, USUAL_GOALS] = [`${START_LETTERS}AaPM@oO`, `${GOAL_LETTERS}BbTCxX$`];
/** One more than a file may have goals, so that a drawing full of one letter does not exhaust memory. */
const MOST_KEPT = MOST_GOALS + 1;

interface Mark {
  readonly at: Position;
  readonly place: Place;
}

/** The characters that stand in a drawing's cells, and the cells of each. */
export class DrawnMarks extends Map<string, Mark[]> {
  /** Notes a character. Doubled to fill a wide cell, it counts once. */
  add(character: string, at: Position, place: Place): void {
    const marks = this.get(character) ?? [];
    const last = marks.at(-1)?.at;
    if (marks.length === MOST_KEPT || (last?.row === at.row && last.column === at.column)) return;
    marks.push({ at, place });
    this.set(character, marks);
  }
}

/** The characters of the start and of the goals. Either may be empty. */
interface EndCharacters {
  readonly start: string;
  readonly goal: string;
}

/** The ends that a drawing marks, and the characters that mark them. */
export interface DrawnEnds {
  readonly stated: Ends | undefined;
  readonly start: string | undefined;
  readonly goal: string | undefined;
  readonly warnings: Warning[];
}

/** Works out which of a drawing's marks are its ends. The rest are items, and are floor. */
export function endsOf(drawn: DrawnMarks, options: ReadOptions): DrawnEnds {
  const { start, goal } = legendOf(drawn, options);
  const ends = new Marks();
  const items = [...drawn.keys()].filter((character) => !(start + goal).includes(character));
  for (const { at, place } of marksOf(drawn, start)) ends.addStart(at, place);
  for (const { at, place } of marksOf(drawn, goal)) ends.addGoal(at, place);
  const reason = [`${quote(items.join(""))} is taken as floor; name any end with `, ...END_OPTIONS];
  const warnings = items.length > 0 ? [{ reason, place: drawn.get(items[0])?.[0].place }] : [];
  return { stated: ends.found(), start: start || undefined, goal: goal || undefined, warnings };
}

const END_OPTIONS = [{ option: "start" }, " or ", { option: "goal" }];

function marksOf(drawn: DrawnMarks, characters: string): Mark[] {
  const marks = [...characters].flatMap((character) => drawn.get(character) ?? []);
  return marks.sort(({ place: a }, { place: b }) => a.line - b.line || (a.column ?? 0) - (b.column ?? 0));
}

function legendOf(drawn: DrawnMarks, options: ReadOptions): EndCharacters {
  const named = (options.start ?? "") + (options.goal ?? "");
  const unnamed = [...drawn.keys()].filter((character) => !named.includes(character));
  const given = (option: "start" | "goal", letters: string): string => {
    const characters = options[option];
    if (characters === undefined) return unnamed.filter((character) => letters.includes(character)).join("");
    const found = [...drawn.keys()].filter((character) => characters.includes(character)).join("");
    if (found) return found;
    throw new MazeError("invalid-option", [{ option, value: characters }, " names nothing in this drawing's cells"]);
  };
  const known = { start: given("start", START_LETTERS), goal: given("goal", GOAL_LETTERS) };
  const singles = unnamed.filter((one) => drawn.get(one)?.length === 1 && !(known.start + known.goal).includes(one));
  if ((known.start && known.goal) || singles.length === 0) return known;
  const legends = legendsFrom(known, singles);
  // E may stand for the entrance as well as the exit.
  if (!named && known.goal.length === 1 && drawn.get(known.goal)?.length === 1)
    legends.push(...singles.map((goal) => ({ start: known.goal, goal })));
  return choose(legends);
}

/** Every way to fill the missing ends with characters that occur once. */
function legendsFrom(known: EndCharacters, singles: readonly string[]): EndCharacters[] {
  if (known.start) return singles.map((goal) => ({ ...known, goal }));
  if (known.goal) return singles.map((start) => ({ ...known, start }));
  const choices = singles.length === 1 ? [...singles, ""] : singles;
  return choices.flatMap((start) => choices.filter((goal) => goal !== start).map((goal) => ({ start, goal })));
}

/** How many of a legend's two ends follow custom, less how many go against it. */
function scoreOf({ start, goal }: EndCharacters): number {
  if (/^\d\d$/.test(start + goal)) return Number(start < goal);
  const lean = ([character = " "]: string): number =>
    Number(USUAL_STARTS.includes(character)) - Number(USUAL_GOALS.includes(character));
  return lean(start) - lean(goal);
}

function choose(legends: readonly EndCharacters[]): EndCharacters {
  const ranked = legends.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  if (ranked.length === 1 || scoreOf(ranked[0]) > scoreOf(ranked[1])) return ranked[0];
  const reason = ["the marks do not tell which is the start and which the goal; give ", ...END_OPTIONS];
  throw new MazeError("ambiguous", reason, undefined, ranked.slice(0, MOST_READINGS).map(readingOf));
}

function readingOf(legend: EndCharacters): Reading {
  const ends = Object.entries(legend).filter(([, characters]) => characters);
  const description = ends.map(([end, characters]) => `${characters} is the ${end}`).join(" and ");
  return { description, options: Object.fromEntries(ends) };
}
