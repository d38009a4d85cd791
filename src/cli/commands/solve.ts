import { type Command, Option } from "commander";
import { withPlace } from "../../core/errors.js";
import type { Maze } from "../../core/maze.js";
import { positionOf } from "../../core/position.js";
import type { Route } from "../../core/route.js";
import { counted } from "../../core/words.js";
import { routeCells } from "../../draw/text-marks.js";
import type { Reading } from "../../formats/format.js";
import { ALGORITHMS } from "../../search/algorithms.js";
import type { Algorithm } from "../../search/query.js";
import { solve } from "../../search/solve.js";
import { recordSearch } from "../../search/trace.js";
import { eachFile } from "../each-file.js";
import { addEndFlags, type EndFlags, withRequiredEnds } from "../ends.js";
import { placeIn, raiseStatus, STATUS } from "../failure.js";
import { addExamples } from "../help.js";
import { addJsonFlag, type JsonFlags, presentJson } from "../json.js";
import { addReadingFlags, loadMaze, type ReadingFlags } from "../load.js";
import { asTyped } from "../positions.js";
import { addOutputFlags, type OutputFlags, present } from "../present.js";
import { withProgress } from "../progress.js";
import { plainText } from "../terminal.js";

interface Flags extends ReadingFlags, EndFlags, OutputFlags, JsonFlags {
  readonly algorithm?: Algorithm;
}

const COST_DECIMALS = 3;

/** `clew solve FILE...`: a shortest route through any maze. */
export function define(command: Command): void {
  command
    .summary("draw a shortest route")
    .description("Draws a shortest route through each maze. Exits with 0 for a route, 1 for none and 2 for an error.")
    .argument("<files...>", "mazes in any format, or - for standard input")
    .addOption(new Option("--algorithm <name>", "use this search, not the fastest exact one").choices(ALGORITHMS))
    .action((files: string[], flags: Flags) => eachFile(files, flags, (file) => solveFile(file, flags)));
  addExamples(
    addReadingFlags(addJsonFlag(addOutputFlags(addEndFlags(command)), "print a line of JSON for each file")),
    {
      "clew solve maze1.txt": "between the maze's own ends",
      "clew solve a.txt --from 4,5": "to the nearest exit",
      "clew solve maze.jpg -o solved.png": "draw the route over a picture",
      "clew solve contests/* --json": "many files at once",
    },
  );
}

async function solveFile(file: string, flags: Flags): Promise<void> {
  const reading = await loadMaze(file, flags);
  const maze = withRequiredEnds(reading, flags);
  const query = { to: maze.goals, algorithm: flags.algorithm };
  const route = await withProgress("Solving", maze.rows * maze.columns, () => solve(maze, query));
  raiseStatus(route ? STATUS.yes : STATUS.no);
  if (flags.json) return await presentJson(jsonParts(file, reading, route), flags);
  const below = [`${plainText(placeIn(file))}: ${summary(maze, route)}`];
  await present({ maze, route, below, record: async () => recordSearch(maze, query) }, flags);
}

function summary(maze: Maze, route: Route | undefined): string {
  const from = maze.start && asTyped(maze.start);
  if (!route) {
    const goal = maze.goals.length === 1 ? asTyped(maze.goals[0]) : `any ${maze.goals.length > 0 ? "goal" : "exit"}`;
    return `no route from ${from} to ${goal}`;
  }
  const end = positionOf(maze, routeCells(maze, route)[route.steps]);
  const cost = route.cost === route.steps ? "" : `, cost ${Number(route.cost.toFixed(COST_DECIMALS))}`;
  return `${counted(route.steps, "step")} from ${from} to ${asTyped(end)}${cost}`;
}

function* jsonParts(file: string, { maze, format, warnings }: Reading, route: Route | undefined): Generator<string> {
  const { rows, columns } = maze;
  const outcome = { solvable: route !== undefined, steps: route?.steps ?? null, cost: route?.cost ?? null };
  yield `${JSON.stringify({ file, format, rows, columns, base: 1, ...outcome }).slice(0, -1)},"path":`;
  yield* route ? pathParts(maze, route) : ["null"];
  yield `,"warnings":${JSON.stringify(warnings.map(({ reason, place }) => withPlace(reason, place)))}}`;
}

function* pathParts(maze: Maze, route: Route): Generator<string> {
  const cells = routeCells(maze, route);
  for (let step = 0; step < cells.length; step++) {
    const { row, column } = positionOf(maze, cells[step]);
    yield `${step === 0 ? "[" : ","}{"row":${row + 1},"column":${column + 1}}`;
  }
  yield "]";
}
