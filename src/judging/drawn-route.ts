// Judges the route on a drawing. Its cells are grouped by what is drawn on them, and one group must be a route.

import { MARKS } from "../draw/text-marks.js";
import { hasBit } from "../grid/bit-grid.js";
import type { Maze } from "../grid/maze.js";
import { type Cell, cellAt, type Position, positionOf } from "../grid/position.js";
import { graphOf } from "../grid/search-space.js";
import { looksLikeFloor } from "./answers/align-tiles.js";
import type { Drawing } from "./answers/answer-drawing.js";
import { InducedSubgraph } from "./induced-subgraph.js";
import { judgeMarks } from "./judge-marks.js";
import type { JudgingOptions } from "./judging-options.js";
import { namedGoal } from "./path.js";
import { bestOf, type Fault, named, type Verdict, wrong } from "./verdict.js";

/** A drawing with its marks sorted out. One with wrong walls has none. */
export interface MarkedDrawing extends Drawing {
  /** The sets of cells, ends apart, that may be meant as the route. The likeliest is first. */
  readonly groups: readonly Int32Array[];
  /** Whether the route may have no cell between its ends, since no mark need be part of it. */
  readonly mayBeDirect: boolean;
  /** The goals that it may end at. */
  readonly goals: readonly Cell[];
  /** An S or an F in the wrong place. */
  readonly misplaced: readonly Fault[];
  /** An end that is not shown. */
  readonly missing: readonly Fault[];
}

/** Marks that change with the route's direction, and so make one group. */
const DIRECTION_MARKS = [/^[<>^vV←-↓➡⬅-⬇]+$/, /^[UDLR]$/i, /^[NSEW]$/i, /^[-|+/\\\u2500-\u257f]+$/];
const CROSSED_OUT = /^x$/i;
/** Judging each group takes a search. */
const MOST_GROUPS = 8;

/** Sorts a drawing's marks. Under `strict` they make one group, since the exercise shows no cells that were tried. */
export function readMarks(
  maze: Maze,
  drawing: Drawing,
  { strict, floor: floorSymbol }: JudgingOptions = {},
): MarkedDrawing {
  if (drawing.faults.length > 0) {
    return { ...drawing, groups: [], mayBeDirect: false, goals: [], misplaced: [], missing: [] };
  }
  const { values, wall } = drawing;
  const ends = [maze.start as Position, ...maze.goals].map((end) => cellAt(maze, end));
  const byValue = cellsByValue(maze, drawing, new Set(ends));
  const isPlain = (value: string): boolean => (maze.terrain.walls ? value === "" : looksLikeFloor(value, wall));
  const plain = [...byValue.keys()].filter(isPlain);
  // What looks like floor is floor, unless something else may be. So an echo of a lone corridor is no route.
  // Dots beside cells that are crossed out may be the route, where no floor was left untried.
  const isCrossedOut = (value: string): boolean =>
    CROSSED_OUT.test(value) && !ends.some((end) => values[end] === value);
  const isCovered = floorSymbol !== undefined && !byValue.has(floorSymbol.trim());
  const floorMayBeMark = isCovered || plain.length > 1 || (byValue.has(".") && [...byValue.keys()].some(isCrossedOut));
  const floor = byValue.has("") ? "" : plain.toSorted(bySize(byValue))[0];
  const marks = [...byValue.keys()].filter((value) => value !== "" && (floorMayBeMark || value !== floor));
  const isUnmarked = (cell: Cell): boolean => values[cell] === "" || (values[cell] === floor && !floorMayBeMark);
  const sets = strict ? [marks.filter((value) => value !== floor)] : markSets(byValue, marks, floor);
  const groups = sets.map((set) => Int32Array.from(set.flatMap((value) => byValue.get(value) ?? [])).sort());
  const [start, goal] = ends.map((cell) => values[cell]);
  const onlyTried = marks.every((value) => isPlain(value) || isCrossedOut(value));
  const hasOwnEnds = ends.slice(0, 2).some((cell) => !isPlain(values[cell]));
  return {
    ...drawing,
    groups: groups.filter(({ length }) => length > 0).slice(0, MOST_GROUPS),
    mayBeDirect: hasOwnEnds && (marks.length === 0 || (!strict && (start === goal ? !byValue.has(start) : onlyTried))),
    misplaced: misplacedLetters(maze, values, byValue),
    ...shownEnds(maze, values, isUnmarked),
  };
}

/** The floor cells, ends apart, under what is drawn on them. */
function cellsByValue(maze: Maze, { values, wall }: Drawing, ends: ReadonlySet<Cell>): Map<string, Cell[]> {
  const byValue = new Map<string, Cell[]>();
  for (const [cell, drawn] of values.entries()) {
    if (ends.has(cell) || !hasBit(maze.terrain.floor, Math.floor(cell / maze.columns), cell % maze.columns)) continue;
    const value = drawn === wall ? "" : drawn;
    if (!byValue.has(value)) byValue.set(value, []);
    byValue.get(value)?.push(cell);
  }
  return byValue;
}

function bySize(byValue: ReadonlyMap<string, readonly Cell[]>): (one: string, other: string) => number {
  return (one, other) => (byValue.get(other)?.length ?? 0) - (byValue.get(one)?.length ?? 0);
}

/** The sets of marks that may be a route: arrows or the numbers of steps together, and each mark alone. */
function markSets(byValue: ReadonlyMap<string, Cell[]>, marks: readonly string[], floor?: string): string[][] {
  const others = marks.filter((value) => value !== floor).sort(bySize(byValue));
  const numbers = others.filter((value) => /^\d+$/.test(value));
  const together = [
    ...DIRECTION_MARKS.map((family) => others.filter((value) => family.test(value))),
    // Steps may be numbered by their last digit. Two numbers that repeat are a route and the cells that were tried.
    numbers.length > 2 || numbers.every((value) => byValue.get(value)?.length === 1) ? numbers : [],
  ];
  const alone = new Set([MARKS.route, ...others, ...marks].filter((value) => marks.includes(value)));
  return [...together.filter(({ length }) => length > 1), ...Array.from(alone, (value) => [value])];
}

/** With thin walls the exercise asks for S and F on the ends. With tiles, courses show the ends in many ways, or not at all. */
function shownEnds(
  maze: Maze,
  values: readonly string[],
  isUnmarked: (cell: Cell) => boolean,
): Pick<MarkedDrawing, "goals" | "missing"> {
  const start = cellAt(maze, maze.start as Position);
  const all = maze.goals.map((goal) => cellAt(maze, goal));
  const hasLetters = Boolean(maze.terrain.walls);
  const shows = (cell: Cell, letters: RegExp): boolean => (hasLetters ? letters.test(values[cell]) : !isUnmarked(cell));
  const showsStart = shows(start, all.includes(start) ? /[SF]/i : /S/i);
  // A route that shows its start and not its finish has stopped short.
  const showsNeither = !hasLetters && !showsStart && all.length === 1;
  const goals = all.filter((goal) => goal === start || showsNeither || shows(goal, /[FEG]/i));
  const missing: Fault[] = [];
  if (hasLetters && !showsStart) missing.push(missingLetter("start", MARKS.start, maze.start));
  if (goals.length === 0 && all.length > 0) missing.push(missingLetter("finish", MARKS.goal, maze.goals[0]));
  return { goals, missing };
}

function missingLetter(end: string, letter: string, at: Position | undefined): Fault {
  return { code: "wrong-end", message: `The ${end}, ${named(at as Position)}, should be marked ${letter}.`, at };
}

/** A lone S or F that is not on its end. Among tiles, a letter that is there as well has some other meaning. */
function misplacedLetters(maze: Maze, values: readonly string[], byValue: ReadonlyMap<string, Cell[]>): Fault[] {
  const start = maze.start as Position;
  const letters = [
    { letter: MARKS.start, ends: [start], truth: `the start is ${named(start)}` },
    { letter: MARKS.goal, ends: maze.goals, truth: namedGoal(maze) },
  ];
  return letters.flatMap(({ letter, ends, truth }): Fault[] => {
    const isOnEnd = ends.some((end) => values[cellAt(maze, end)] === letter);
    const swapped = [start, ...maze.goals].map((end) => cellAt(maze, end)).filter((cell) => values[cell] === letter);
    const cells = [...(byValue.get(letter) ?? []), ...(isOnEnd ? [] : swapped)];
    if (cells.length === 0 || (!maze.terrain.walls && (isOnEnd || cells.length > 1))) return [];
    const at = positionOf(maze, cells[0]);
    return [{ code: "wrong-end", message: `${letter} is drawn at ${named(at)}, but ${truth}.`, at }];
  });
}

/** The verdict on the group that comes nearest to being a route. */
export function judgeDrawnRoute(maze: Maze, drawing: MarkedDrawing, shortest: boolean): Verdict {
  const { faults, groups, misplaced, missing } = drawing;
  const none = new Int32Array();
  const first = [faults, misplaced, missing].find(({ length }) => length > 0);
  if (first) return { faults: first, marked: groups[0] };
  const graph = graphOf(maze.terrain);
  const start = cellAt(maze, maze.start as Position);
  const verdictsOn = (marked: Int32Array): Verdict[] =>
    likelyGoals(maze, drawing.goals, marked).map((goal) => ({
      faults: judgeMarks(maze, new InducedSubgraph(graph, start, goal, marked), shortest),
      marked,
    }));
  const unmarked = { ...wrong("gap", "The maze is drawn, but no route is marked on it."), marked: none };
  return bestOf([...groups.flatMap(verdictsOn), unmarked, ...(drawing.mayBeDirect ? verdictsOn(none) : [])]) as Verdict;
}

/** Of several goals, only one that is among or beside the marks can be where they end. */
function likelyGoals(maze: Maze, goals: readonly Cell[], between: Int32Array): readonly Cell[] {
  if (goals.length <= 1) return goals;
  const { lattice } = graphOf(maze.terrain);
  const marks = new Set([cellAt(maze, maze.start as Position), ...between]);
  const near = goals.filter(
    (goal) => marks.has(goal) || lattice.moves(goal).some((way) => marks.has(lattice.neighbour(goal, way))),
  );
  return near.length > 0 ? near : goals.slice(0, 1);
}
