// Judges an answer to the route exercise, whatever form it takes.

import { textLines } from "../draw/text.js";
import { MARKS } from "../draw/text-marks.js";
import { IntList } from "../grid/collections.js";
import type { Maze } from "../grid/maze.js";
import { type Cell, cellAt, type Position, positionOf } from "../grid/position.js";
import { graphOf } from "../grid/search-space.js";
import { counted } from "../grid/words.js";
import { solve } from "../queries/solve.js";
import { type Drawing, findDrawings } from "./answers/drawings.js";
import { listedPositions, narratedPositions, pathsOfMoves } from "./answers/lists.js";
import { answerLines, holdsPhrase, saysNoRoute, sentenceOf } from "./answers/text.js";
import { NO_SOLUTION } from "./classroom-wording.js";
import { InducedSubgraph } from "./induced-subgraph.js";
import { judgeMarks } from "./marks.js";
import type { JudgingOptions } from "./options.js";
import { judgePath, namedGoal } from "./path.js";
import { type Fault, named, type Verdict, wrong } from "./verdict.js";

/** The drawing that an answer stands by, with its marks classified if its walls are right. */
interface MarkedDrawing extends Partial<ClassifiedMarks> {
  readonly drawing: Drawing;
}

/** A drawing's marks, sorted into its ends and the rest. */
interface ClassifiedMarks {
  /** The goals that are shown as such. */
  readonly goals: readonly Cell[];
  /** Every mark that is not at an end. */
  readonly between: Int32Array;
  /** An S or an F in the wrong place. */
  readonly misplaced: readonly Fault[];
  /** An end that is not shown. */
  readonly missing: readonly Fault[];
}

const START = MARKS.start.charCodeAt(0);
const FINISH = MARKS.goal.charCodeAt(0);

/** Judges an answer to "find a route from the start to the finish": a drawing, positions, moves, or "no solution". */
export function judgeRoute(maze: Maze, answer: string, options: JudgingOptions = {}): Verdict {
  const lines = answerLines(answer);
  const route = solve(maze, { to: maze.goals });
  const drawings = drawingsIn(maze, lines);
  if (options.strict && drawings.length === 0)
    return wrong("wrong-maze", "The maze should be drawn, but no drawing of it was found.");
  if (lines.some((line) => saysNoRoute(sentenceOf(line)) || holdsPhrase(line, options.phrases?.noRoute))) {
    const shown = drawings.at(-1);
    if (!route) return shown ? judgeUnmarked(maze, shown, "there is no route") : { faults: [] };
    const message = `The answer says that there is no route, but there is one of ${counted(route.steps, "step")}.`;
    return wrong("wrong-verdict", message);
  }
  const verdict = judgeGivenRoute(maze, lines, lastMarked(drawings), options);
  if (route || verdict.faults[0].code === "unreadable") return verdict;
  const untold: Fault = {
    code: "wrong-verdict",
    message: `There is no route, so the answer must say so: "${NO_SOLUTION}"`,
  };
  const isSilent = verdict.marked?.length === 0 && verdict.faults[0].code === "gap";
  return { ...verdict, faults: isSilent ? [untold] : [...verdict.faults, untold] };
}

/** Judges an answer to "only draw the maze", which must follow the classroom's layout to the character. */
export function judgeDrawing(maze: Maze, answer: string): Verdict {
  const lines = answerLines(answer);
  const shown = lastMarked(drawingsIn(maze, lines));
  if (!shown) return wrong("unreadable", "Without --solve the maze should be drawn, but no drawing of it was found.");
  if (lines.map(sentenceOf).some(saysNoRoute)) {
    return wrong(
      "wrong-verdict",
      "Without --solve the maze should only be drawn, but the answer says it has no route.",
    );
  }
  const verdict = judgeUnmarked(maze, shown, "without --solve the maze should only be drawn");
  if (verdict.faults.length > 0) return verdict;
  if (shown.missing?.length) return { faults: shown.missing };
  // Where the start is the finish, either letter will do.
  const plain = (line = ""): string => line.trimEnd().replace("F", "S");
  const model = [...textLines(maze)];
  const line = model.findIndex((text, index) => plain(text) !== plain(shown.drawing.lines[index]));
  if (line < 0) return verdict;
  const rule = "a square is 5 wide and 3 high, every corner is +, and the mark is centred";
  return wrong("wrong-maze", `Line ${line + 1} of the drawing should be "${model[line]}": ${rule}.`);
}

function drawingsIn(maze: Maze, lines: readonly string[]): MarkedDrawing[] {
  return findDrawings(maze, lines).map((drawing) =>
    drawing.faults.length > 0 ? { drawing } : { drawing, ...classifyMarks(maze, drawing.marks) },
  );
}

/** A program may draw the maze more than once. The last drawing with a route counts, or else the very last. */
function lastMarked(drawings: readonly MarkedDrawing[]): MarkedDrawing | undefined {
  return drawings.findLast(({ between }) => between?.length) ?? drawings.at(-1);
}

function judgeUnmarked(maze: Maze, { drawing, between, misplaced = [] }: MarkedDrawing, why: string): Verdict {
  if (!between?.length) return { faults: [...drawing.faults, ...misplaced] };
  const at = positionOf(maze, between[0]);
  return { ...wrong("stray-mark", `There is a mark at ${named(at)}, but ${why}.`, at), marked: between };
}

function judgeGivenRoute(
  maze: Maze,
  lines: readonly string[],
  shown: MarkedDrawing | undefined,
  { base, shortest = false, strict }: JudgingOptions,
): Verdict {
  if (shown?.drawing.faults.length) return { faults: shown.drawing.faults };
  const drawn = shown && judgeDrawn(maze, shown as ClassifiedMarks, shortest);
  if (drawn && (strict || drawn.faults.length === 0 || shown.between?.length)) return drawn;
  const drawingLines = new Set(shown?.drawing.lines);
  const rest = lines.filter((line) => !drawingLines.has(line));
  const paths = [
    rest.flatMap((line) => listedPositions(line, base)),
    ...pathsOfMoves(maze, maze.start as Position, rest),
  ];
  if (paths.every((path) => path.length === 0)) paths.push(narratedPositions(rest, base));
  const listed = paths.filter((path) => path.length > 0).map((path) => judgePath(maze, path, shortest, base));
  const forms = 'a marked drawing, a list of positions, moves such as NSEW or UDLR, or the words "no solution"';
  return bestOf(listed) ?? drawn ?? wrong("unreadable", `No answer was found. Give ${forms}.`);
}

function judgeDrawn(maze: Maze, { goals, between, misplaced, missing }: ClassifiedMarks, shortest: boolean): Verdict {
  if (misplaced.length > 0 || missing.length > 0) {
    return { faults: misplaced.length > 0 ? misplaced : missing, marked: between };
  }
  const graph = graphOf(maze.terrain);
  const start = cellAt(maze, maze.start as Position);
  const verdicts = likelyGoals(maze, goals, new Set(goals.length > 1 ? [start, ...between] : [])).map((goal) => ({
    faults: judgeMarks(maze, new InducedSubgraph(graph, start, goal, between), shortest),
    marked: between,
  }));
  const verdict = bestOf(verdicts) ?? wrong("gap", "There is no finish to reach.");
  if (between.length > 0 || verdict.faults[0]?.code === "not-shortest" || verdict.faults.length === 0) return verdict;
  return { ...wrong("gap", "The maze is drawn, but no route is marked on it."), marked: between };
}

/** Of several goals, only one that is among or beside the marks can be where they end. */
function likelyGoals({ terrain }: Maze, goals: readonly Cell[], marks: ReadonlySet<Cell>): readonly Cell[] {
  const { lattice } = graphOf(terrain);
  const near = goals.filter(
    (goal) => marks.has(goal) || lattice.moves(goal).some((way) => marks.has(lattice.neighbour(goal, way))),
  );
  return near.length > 0 ? near : goals.slice(0, 1);
}

/** An answer that can be read in several ways gets the kindest reading. */
function bestOf(verdicts: readonly Verdict[]): Verdict | undefined {
  const isLegal = ({ faults }: Verdict): boolean => faults[0].code === "not-shortest";
  return verdicts.find(({ faults }) => faults.length === 0) ?? verdicts.find(isLegal) ?? verdicts[0];
}

/** Finds the start and the finish in a drawing. Where they are one cell, either letter will do. */
function classifyMarks(maze: Maze, marks: Uint16Array): ClassifiedMarks {
  const start = cellAt(maze, maze.start as Position);
  const allGoals = new Set(maze.goals.map((goal) => cellAt(maze, goal)));
  const between = new IntList();
  const misplaced: Fault[] = [];
  for (let cell = 0; cell < marks.length; cell++) {
    const isMisplaced = marks[cell] === START ? cell !== start : marks[cell] === FINISH && !allGoals.has(cell);
    if (isMisplaced && misplaced.length < 2) misplaced.push(misplacedLetter(maze, cell, marks[cell]));
    if (marks[cell] !== 0 && !isMisplaced && cell !== start && !allGoals.has(cell)) between.push(cell);
  }
  // Courses that use tiles letter their ends in many ways, or not at all.
  const shows = (cell: Cell, letters: string): boolean =>
    marks[cell] !== 0 && (!maze.terrain.walls || letters.includes(String.fromCharCode(marks[cell])));
  const goals = [...allGoals].filter((goal) => goal === start || shows(goal, "FEGfeg"));
  const missing: Fault[] = [];
  if (!shows(start, allGoals.has(start) ? "SsFf" : "Ss")) missing.push(missingLetter("start", MARKS.start, maze.start));
  if (goals.length === 0 && allGoals.size > 0) missing.push(missingLetter("finish", MARKS.goal, maze.goals[0]));
  return { goals, between: between.view(), misplaced, missing };
}

function misplacedLetter(maze: Maze, cell: Cell, letter: number): Fault {
  const at = positionOf(maze, cell);
  const truth = letter === START ? `the start is ${named(maze.start as Position)}` : namedGoal(maze);
  return { code: "wrong-end", message: `${String.fromCharCode(letter)} is drawn at ${named(at)}, but ${truth}.`, at };
}

function missingLetter(end: string, letter: string, at: Position | undefined): Fault {
  return { code: "wrong-end", message: `The ${end}, ${named(at as Position)}, should be marked ${letter}.`, at };
}
