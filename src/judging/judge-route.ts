// Judges an answer to the route exercise, whatever form it takes.

import { textLines } from "../draw/text-drawing.js";
import { MARKS } from "../draw/text-marks.js";
import type { Maze } from "../grid/maze.js";
import { type Position, positionOf } from "../grid/position.js";
import { counted } from "../grid/words.js";
import { solve } from "../queries/solve.js";
import { findDrawings, isListOfPairs, withoutDrawings } from "./answers/find-drawings.js";
import { listedPaths, pathsOfMoves } from "./answers/lists.js";
import { answerLines, holdsPhrase, saysNoRoute, sentenceOf, withoutTraces } from "./answers/text.js";
import { NO_SOLUTION } from "./classroom-wording.js";
import { judgeDrawnRoute, type MarkedDrawing, readMarks } from "./drawn-route.js";
import type { JudgingOptions } from "./judging-options.js";
import { judgePath } from "./path.js";
import { bestOf, type Fault, named, type Verdict, worstOf, wrong } from "./verdict.js";

/** Judges an answer to "find a route from the start to the finish": a drawing, positions, moves, or "no solution". */
export function judgeRoute(maze: Maze, answer: string, options: JudgingOptions = {}): Verdict {
  const lines = answerLines(answer);
  const route = solve(maze, { to: maze.goals });
  const drawings = drawingsIn(maze, lines, options);
  if (options.strict && drawings.length === 0)
    return wrong("wrong-maze", "The maze should be drawn, but no drawing of it was found.");
  if (lines.some((line) => saysNoRoute(sentenceOf(line)) || holdsPhrase(line, options.phrases?.noRoute))) {
    if (!route) return judgeBesideClaim(maze, drawings.at(-1), options.strict);
    const message = `The answer says that there is no route, but there is one of ${counted(route.steps, "step")}.`;
    return wrong("wrong-verdict", message);
  }
  const verdict = judgeGivenRoute(maze, lines, drawings, options);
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
  const shown = lastMarked(drawingsIn(maze, lines, { strict: true }));
  if (!shown) return wrong("unreadable", "Without --solve the maze should be drawn, but no drawing of it was found.");
  if (lines.map(sentenceOf).some(saysNoRoute)) {
    return wrong(
      "wrong-verdict",
      "Without --solve the maze should only be drawn, but the answer says it has no route.",
    );
  }
  const verdict = judgeUnmarked(maze, shown, "without --solve the maze should only be drawn");
  if (verdict.faults.length > 0) return verdict;
  if (shown.missing.length > 0) return { faults: shown.missing };
  // Where the start is the finish, either letter will do.
  const plain = (line = ""): string => line.trimEnd().replace("F", "S");
  const model = [...textLines(maze)];
  const line = model.findIndex((text, index) => plain(text) !== plain(shown.lines[index]));
  if (line < 0) return verdict;
  const rule = "a square is 5 wide and 3 high, every corner is +, and the mark is centred";
  return wrong("wrong-maze", `Line ${line + 1} of the drawing should be "${model[line]}": ${rule}.`);
}

function drawingsIn(maze: Maze, lines: readonly string[], options: JudgingOptions): MarkedDrawing[] {
  return findDrawings(maze, lines).map((drawing) => readMarks(maze, drawing, options));
}

function isMarked({ groups, faults }: MarkedDrawing): boolean {
  return groups.length > 0 || faults.some(({ code }) => code === "through-wall");
}

/** A program may draw the maze more than once. The last drawing with marks counts, or else the very last. */
function lastMarked(drawings: readonly MarkedDrawing[]): MarkedDrawing | undefined {
  return drawings.findLast(isMarked) ?? drawings.at(-1);
}

/** Beside a true claim of no route, marks are cells that were tried, unless they are the exercise's mark for a route. */
function judgeBesideClaim(maze: Maze, shown: MarkedDrawing | undefined, strict = false): Verdict {
  if (!shown) return { faults: [] };
  const showsRoute = strict || (maze.terrain.walls && shown.values.includes(MARKS.route));
  return showsRoute ? judgeUnmarked(maze, shown, "there is no route") : { faults: shown.faults };
}

function judgeUnmarked(maze: Maze, { faults, groups: [marked], misplaced }: MarkedDrawing, why: string): Verdict {
  if (!marked || misplaced.length > 0) return { faults: [...faults, ...misplaced] };
  const at = positionOf(maze, marked[0]);
  return { ...wrong("stray-mark", `There is a mark at ${named(at)}, but ${why}.`, at), marked };
}

function judgeGivenRoute(
  maze: Maze,
  lines: readonly string[],
  drawings: readonly MarkedDrawing[],
  { base, shortest = false, strict }: JudgingOptions,
): Verdict {
  const results = withoutTraces(lines);
  const isResult = ({ span }: MarkedDrawing): boolean => !span || results[span.last] === lines[span.last];
  const shown = drawings.filter(isResult).findLast(isMarked) ?? lastMarked(drawings);
  const drawn = shown && judgeDrawnRoute(maze, shown, shortest);
  const decides = shown && (shown.faults.length > 0 || (isMarked(shown) && !shown.isUnsure && isResult(shown)));
  if (drawn && (strict || decides)) return drawn;
  const rest = withoutDrawings(maze, results, drawings);
  const judge = (path: readonly Position[]): Verdict => judgePath(maze, path, shortest, base);
  const listed = worstOf(listedPaths(rest, base).map(judge));
  const moved = worstOf(
    pathsOfMoves(maze, maze.start as Position, rest).flatMap((paths) => bestOf(paths.map(judge)) ?? []),
  );
  // A list outweighs tiles that may be that very list, or a bare echo of a maze whose ends adjoin.
  const isOutweighed = (listed || moved) && shown?.span && (!isMarked(shown) || isListOfPairs(shown.lines));
  const readings = [listed, moved, isOutweighed ? undefined : drawn];
  const forms = 'a marked drawing, a list of positions, moves such as NSEW or UDLR, or the words "no solution"';
  return bestOf(readings.flatMap((each) => each ?? [])) ?? wrong("unreadable", `No answer was found. Give ${forms}.`);
}
