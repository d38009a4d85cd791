import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { read } from "../../formats/parse.js";
import { RIGHT } from "../../grid/direction.js";
import type { Maze } from "../../grid/maze.js";
import { cellAt, type Position } from "../../grid/position.js";
import { graphOf } from "../../grid/search-space.js";
import { leg } from "../../grid/walk.js";
import { NO_SOLUTION } from "../../judging/classroom-wording.js";
import type { Query } from "../../queries/query.js";
import { type Route, WalkedRoute } from "../../queries/route.js";
import { solve } from "../../queries/solve.js";
import { addEndFlags, type EndFlags, withFlaggedEnds } from "../input/end-flags.js";
import { addExamples } from "../input/flags.js";
import { addReadingFlags, type LoadedMaze, loadMaze, type ReadingFlags } from "../input/load.js";
import { withRequiredEnds } from "../input/required-ends.js";
import { addOutputFlags, type Presentation } from "../output/output.js";
import { addViewFlag, checkOutputFits, overPicture, present, type ViewFlags } from "../output/present.js";
import { about } from "../terminal/failure.js";
import { withProgress } from "../terminal/progress.js";
import { printNote } from "../terminal/terminal.js";

interface ClassroomFlags extends ReadingFlags, EndFlags, ViewFlags {
  readonly solve?: boolean;
  readonly walkRight?: boolean;
}

const DEFAULT_FILE = "maze1.txt";

/** The maze that the stack solver opens when it is given none, in the `walls` format. */
const BUILT_IN_MAZE = `6 10
5 0
0 9
_7___7___7
_|_|_|_7*7
|*|7||||_|
|7|*|*|_||
_*|7|__|7|
|*_|*|__*|
`;

/** `clew [FILE] [--solve]`: the stack solver. */
export function defineClassroom(program: Command): Command {
  program
    .description("Draws a maze and solves it with a stack. The commands do everything else.")
    .usage("[file] [options]\n       clew <command> [options]")
    .argument("[file]", `a maze in any format, or - for standard input (default: ${DEFAULT_FILE})`)
    .option("--solve", "mark a route from S to F")
    .addOption(new Option("--walk-right", "mark the squares from S rightwards to the first wall").conflicts("solve"))
    .action(run);
  return addExamples(addReadingFlags(addViewFlag(addOutputFlags(addEndFlags(program)))), {
    "clew maze1.txt --solve": "draw the stack solver's route",
    "clew exits": "list every exit that can be reached",
    "clew solve maze.jpg -o solved.png": "solve a picture",
    "clew generate --rows 8 --columns 12": "make a maze",
    "clew solve --help": "see what one command takes",
  });
}

async function run(named: string | undefined, flags: ClassroomFlags): Promise<void> {
  const file = named ?? DEFAULT_FILE;
  const requirement =
    flags.solve || flags.walkRight ? (one: LoadedMaze): unknown => withRequiredEnds(one, flags) : undefined;
  const reading = named !== undefined || existsSync(file) ? await loadMaze(file, flags, requirement) : builtIn(flags);
  if (!reading.seen) await checkOutputFits(reading.maze.terrain, flags);
  const presentation = await about(file, () =>
    withProgress("Solving", reading.maze.rows * reading.maze.columns, () => answer(reading, flags)),
  );
  await present(flags.solve || flags.showWalls ? overPicture(reading, presentation, flags) : presentation, flags);
  if (reading.seen?.refusal) throw reading.seen.refusal;
  if (flags.solve && process.stdout.isTTY) mentionShorterRoute(presentation);
}

function builtIn({ diagonal }: ClassroomFlags): LoadedMaze {
  printNote(`There is no ${DEFAULT_FILE} here, so this is the built-in maze.`);
  return read(BUILT_IN_MAZE, { diagonal });
}

function answer(reading: LoadedMaze, flags: ClassroomFlags): Presentation {
  if (!flags.solve && !flags.walkRight) return { maze: withFlaggedEnds(reading, flags), source: reading };
  const maze = withRequiredEnds(reading, flags);
  if (flags.walkRight) return { maze, route: walkRight(maze) };
  const suitsStack =
    reading.format !== "picture" && !maze.terrain.costs && !maze.terrain.links && maze.terrain.diagonal === "never";
  const query: Query = { to: maze.goals, algorithm: suitsStack ? "stack" : undefined };
  const route = solve(maze, query);
  const record: Presentation["record"] = async () => (await import("../../queries/trace.js")).recordSearch(maze, query);
  return { maze, route, record, above: route ? [] : [NO_SOLUTION] };
}

function walkRight(maze: Maze): Route {
  const graph = graphOf(maze.terrain);
  const start = cellAt(maze, maze.start as Position);
  let steps = 0;
  // A row with joined edges may have no wall at all.
  for (let cell = start; graph.isOpen(cell, RIGHT) && graph.step(cell, RIGHT) !== start; steps++) {
    cell = graph.step(cell, RIGHT);
  }
  return new WalkedRoute(graph.lattice, { start, legs: steps > 0 ? [leg(RIGHT, steps)] : [] }, steps, false);
}

function mentionShorterRoute({ maze, route }: Presentation): void {
  const shortest = route && solve(maze);
  if (route && shortest && shortest.cost < route.cost) {
    printNote(`This route has ${route.steps} steps; clew solve finds one of ${shortest.steps}.`);
  }
}
