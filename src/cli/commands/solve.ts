import { type Command, Option } from "commander";
import type { MazeFile } from "../../formats/format.js";
import type { Maze } from "../../grid/maze.js";
import { type Position, positionOf } from "../../grid/position.js";
import { counted, plainText } from "../../grid/words.js";
import { pixelAt, placementOf, routePixels } from "../../picture/build/placement.js";
import { describeLength } from "../../picture/build/route-line.js";
import type { Pixel } from "../../picture/image/images.js";
import { ALGORITHMS, type Algorithm } from "../../planner/searches.js";
import type { Route } from "../../queries/route.js";
import { routeCells } from "../../queries/route.js";
import { solve } from "../../queries/solve.js";
import { recordSearch } from "../../queries/trace.js";
import { addEndFlags, type EndFlags, withFlaggedEnds } from "../input/end-flags.js";
import { addExamples } from "../input/flags.js";
import { addReadingFlags, type LoadedMaze, loadMaze, type ReadingFlags } from "../input/load.js";
import { withRequiredEnds } from "../input/required-ends.js";
import { eachFile } from "../output/each-file.js";
import {
  addJsonFlag,
  addOutputFlags,
  type JsonFlags,
  type Presentation,
  presentJson,
  roundedCost,
} from "../output/output.js";
import { addViewFlag, checkOutputFits, overPicture, present, type ViewFlags } from "../output/present.js";
import { placeIn, raiseStatus, STATUS } from "../terminal/failure.js";
import { asTyped, withFlags } from "../terminal/option-flags.js";
import { withProgress } from "../terminal/progress.js";
import { printLines, printNote } from "../terminal/terminal.js";

interface SolveFlags extends ReadingFlags, EndFlags, ViewFlags, JsonFlags {
  readonly algorithm?: Algorithm;
}

const WALLS_HINT =
  "If there should be one, check the walls with --show-walls -o walls.png, and try a higher --threshold.";

/** `clew solve FILE...`: a shortest route through any maze. */
export function define(command: Command): void {
  command
    .summary("draw a shortest route")
    .description("Draws a shortest route through each maze. Exits with 0 for a route, 1 for none and 2 for an error.")
    .argument("<files...>", "mazes in any format, or - for standard input")
    .addOption(new Option("--algorithm <name>", "use this search, not the fastest exact one").choices(ALGORITHMS))
    .action((files: string[], flags: SolveFlags) => eachFile(files, flags, solveFile));
  addExamples(
    addReadingFlags(
      addJsonFlag(addViewFlag(addOutputFlags(addEndFlags(command))), "print a line of JSON for each file"),
    ),
    {
      "clew solve maze1.txt": "between the maze's own ends",
      "clew solve a.txt --from 4,5": "to the nearest exit",
      "clew solve maze.jpg -o solved.png": "draw the route over a picture",
      "clew solve photo.jpg --from-xy 90,40 --to-xy 820,760": "a photo, between two pixels",
      "clew solve contests/* --json": "many files at once",
      "clew solve contests/* --as png -o solved/": "a picture of each",
    },
  );
}

async function solveFile(file: string, flags: SolveFlags): Promise<void> {
  const reading = await loadMaze(file, flags, (one) => withRequiredEnds(one, flags));
  if (flags.showWalls) await showWallsIfEndsAreMissing(reading, flags);
  if (reading.seen?.refusal) throw reading.seen.refusal;
  const maze = withRequiredEnds(reading, flags);
  if (!reading.seen && !flags.json) await checkOutputFits(maze.terrain, flags);
  const query = { to: maze.goals, algorithm: flags.algorithm };
  const route = await withProgress("Solving", maze.rows * maze.columns, () => solve(maze, query));
  raiseStatus(route ? STATUS.yes : STATUS.no);
  if (flags.json) return await presentJson(jsonParts(file, reading, route), flags);
  const below = [`${plainText(placeIn(file))}: ${summary(maze, route)}`];
  const shown: Presentation = { maze, route, below, record: async () => recordSearch(maze, query) };
  const isTextOfPixels = isFineGrid(maze) && !flags.output && !flags.as && !flags.animate && !flags.showWalls;
  await (isTextOfPixels ? printLines(below) : present(overPicture(reading, shown, flags), flags));
  if (route && isTextOfPixels) printNote("To see the route, add -o solved.png.");
  if (!route && reading.seen && !flags.showWalls) printNote(WALLS_HINT);
}

/** `--show-walls` is most useful when the ends were not found, so its picture is saved before that error. */
async function showWallsIfEndsAreMissing(reading: LoadedMaze, flags: SolveFlags): Promise<void> {
  const maze = reading.seen?.refusal ? reading.maze : withFlaggedEnds(reading, flags);
  if (!maze.start || maze.goals.length === 0) await present(overPicture(reading, { maze }, flags), flags);
}

/** The cells of a fine grid mean nothing to the user, who knows the picture by its pixels. */
function isFineGrid(maze: Maze): boolean {
  return placementOf(maze)?.kind === "pixels";
}

function summary(maze: Maze, route: Route | undefined): string {
  const isFine = isFineGrid(maze);
  const named = (at: Position): string => (isFine ? `pixel ${xAndY(pixelAt(maze, at))}` : asTyped(at));
  const from = maze.start && named(maze.start);
  if (!route) {
    const goal = maze.goals.length === 1 ? named(maze.goals[0]) : `any ${maze.goals.length > 0 ? "goal" : "exit"}`;
    return `no route from ${from} to ${goal}`;
  }
  if (isFine) return lineSummary(routePixels(maze, route));
  const end = positionOf(maze, routeCells(maze, route)[route.steps]);
  const cost = route.cost === route.steps ? "" : `, cost ${roundedCost(route.cost)}`;
  return `${counted(route.steps, "step")} from ${from} to ${asTyped(end)}${cost}`;
}

function lineSummary(line: readonly Pixel[]): string {
  return `${describeLength(line)} from ${xAndY(line[0])} to ${xAndY(line[line.length - 1])}`;
}

function xAndY({ x, y }: Pixel): string {
  return `${x},${y}`;
}

function* jsonParts(file: string, { maze, format, warnings }: MazeFile, route: Route | undefined): Generator<string> {
  const { rows, columns } = maze;
  const outcome = { solvable: route !== undefined, steps: route?.steps ?? null, cost: route?.cost ?? null };
  yield `${JSON.stringify({ file, format, rows, columns, base: 1, ...outcome }).slice(0, -1)},"path":`;
  yield* route ? pathParts(maze, route) : ["null"];
  if (format === "picture") yield `,"pixels":${JSON.stringify(route ? routePixels(maze, route) : null)}`;
  yield `,"warnings":${JSON.stringify(warnings.map(withFlags))}}`;
}

function* pathParts(maze: Maze, route: Route): Generator<string> {
  const cells = routeCells(maze, route);
  for (let step = 0; step < cells.length; step++) {
    const { row, column } = positionOf(maze, cells[step]);
    yield `${step === 0 ? "[" : ","}{"row":${row + 1},"column":${column + 1}}`;
  }
  yield "]";
}
