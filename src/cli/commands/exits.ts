import type { Command } from "commander";
import { createMaze, type Maze } from "../../grid/maze.js";
import { isInside, type Position } from "../../grid/position.js";
import { exitLines, invalidStartLines } from "../../judging/classroom-wording.js";
import { findExits } from "../../queries/find-exits.js";
import { isFloor } from "../../queries/neighbours.js";
import { recordExits } from "../../queries/trace.js";
import { addStartFlags, type EndFlags, flaggedStart, fromOne } from "../input/end-flags.js";
import { addExamples } from "../input/flags.js";
import { addReadingFlags, loadMaze, type ReadingFlags } from "../input/load.js";
import {
  addJsonFlag,
  addOutputFlags,
  type JsonFlags,
  type OutputFlags,
  type Presentation,
  presentJson,
} from "../output/output.js";
import { checkOutputFits, present } from "../output/present.js";
import { Dialog } from "../terminal/dialog.js";
import { about, Failure, raiseStatus, STATUS } from "../terminal/failure.js";
import { withProgress } from "../terminal/progress.js";
import { printLines } from "../terminal/terminal.js";

type ExitsFlags = ReadingFlags & EndFlags & OutputFlags & JsonFlags;

/** `clew exits`: the recursive solver. */
export function define(command: Command): void {
  command
    .summary("list every exit that can be reached, by recursion")
    .description("Lists every exit that can be reached from a start. It asks for whatever it is not given.")
    .argument("[file]", "a maze in any format")
    .action(run);
  addExamples(addReadingFlags(addJsonFlag(addOutputFlags(addStartFlags(command)))), {
    "clew exits": "ask for the file, the row and the column",
    "clew exits a.txt --from 4,5": "ask nothing",
    "clew exits a.txt --from 4,5 --json": "print the exits as JSON",
  });
}

async function run(file: string | undefined, flags: ExitsFlags): Promise<void> {
  if (flags.from || flags.fromXy) {
    if (file === undefined)
      throw new Failure("clew exits: name the maze before --from, as in: clew exits a.txt --from 4,5");
    return await searchFromFlags(file, flags);
  }
  if (flags.json || file === "-") {
    throw new Failure(
      `clew exits: with ${flags.json ? "--json" : "the maze on standard input"}, give a file and --from`,
    );
  }
  const dialog = new Dialog();
  try {
    await present(await askAndSearch(dialog, file, flags), flags);
  } finally {
    dialog.close();
  }
}

async function searchFromFlags(file: string, flags: ExitsFlags): Promise<void> {
  const reading = await loadMaze(file, flags);
  const start = (await about(file, () => flaggedStart(reading.maze, flags))) as Position;
  if (!flags.json) await checkOutputFits(reading.maze.terrain, flags);
  const result = await search(reading.maze, start);
  raiseStatus(result.exits.length > 0 ? STATUS.yes : STATUS.no);
  if (!flags.json) return await present(result, flags);
  await presentJson([JSON.stringify({ base: 1, from: fromOne(start), exits: result.exits.map(fromOne) })], flags);
}

async function askAndSearch(dialog: Dialog, file: string | undefined, flags: ExitsFlags): Promise<Presentation> {
  const open = (name: string): ReturnType<typeof loadMaze> => loadMaze(name === "-" ? "./-" : name, flags);
  const { maze } = file === undefined ? await dialog.askForFile("maze filename", open) : await open(file);
  if (file === undefined) await printLines([""]);
  const row = await dialog.askForNumber(`starting row (1..${maze.rows})`);
  const column = await dialog.askForNumber(`starting column (1..${maze.columns})`);
  await printLines([""]);

  const start = { row: Number(row) - 1, column: Number(column) - 1 };
  if (isInside(maze, start.row, start.column) && isFloor(maze, start)) return await search(maze, start);
  return { maze: createMaze(maze.terrain), below: invalidStartLines(row, column) };
}

async function search(maze: Maze, start: Position): Promise<Presentation & { exits: Position[] }> {
  const exits = await withProgress("Searching", maze.rows * maze.columns, () =>
    // The recursive solver takes no links.
    findExits(maze, start, { algorithm: maze.terrain.links ? undefined : "recursive" }),
  );
  return {
    maze: createMaze(maze.terrain, { start }),
    exits,
    below: exitLines(start, exits),
    record: async () => recordExits(maze, start),
  };
}
