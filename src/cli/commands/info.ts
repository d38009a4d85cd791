import type { Command } from "commander";
import type { MazeFile } from "../../formats/format.js";
import type { Order } from "../../formats/text/header.js";
import { quote } from "../../grid/errors.js";
import type { Maze } from "../../grid/maze.js";
import { describeSize, type Position, type Size } from "../../grid/position.js";
import type { Terrain } from "../../grid/terrain.js";
import { counted, grouped, plainText } from "../../grid/words.js";
import { placementOf, routePixels } from "../../picture/build/placement.js";
import { describeLength } from "../../picture/build/route-line.js";
import { difficultyOf } from "../../queries/difficulty.js";
import { isFloor } from "../../queries/neighbours.js";
import type { Route } from "../../queries/route.js";
import { solve } from "../../queries/solve.js";
import { type Survey, survey } from "../../queries/survey.js";
import { addEndFlags, type EndFlags, fromOne, withFlaggedEnds } from "../input/end-flags.js";
import { addExamples } from "../input/flags.js";
import { addReadingFlags, loadMaze, type ReadingFlags } from "../input/load.js";
import { eachFile } from "../output/each-file.js";
import { addJsonFlag, type JsonFlags, presentJson, roundedCost } from "../output/output.js";
import { placeIn } from "../terminal/failure.js";
import { withFlags } from "../terminal/option-flags.js";
import { withProgress } from "../terminal/progress.js";
import { printLines, styled } from "../terminal/terminal.js";

interface InfoFlags extends ReadingFlags, EndFlags, JsonFlags {}

/** All that `clew info` says of a maze, as its JSON has it. Positions count from 1. */
interface Facts extends Size, Survey, Pick<Terrain, "shape" | "style" | "diagonal"> {
  readonly format: MazeFile["format"];
  readonly wall: string | null;
  /** The characters that were taken as each thing. */
  readonly legend: Readonly<Record<"wall" | "floor" | "start" | "goal", string | null>>;
  readonly header: readonly string[];
  readonly order: Order | null;
  readonly seed: number | null;
  readonly base: 1;
  readonly ends: MazeFile["ends"] | "flags";
  readonly start: Position | null;
  readonly goals: readonly Position[];
  /** Null where the maze lacks an end. */
  readonly solvable: boolean | null;
  readonly steps: number | null;
  readonly cost: number | null;
  readonly difficulty: number | null;
  readonly warnings: readonly string[];
}

const ENDS: Readonly<Record<Facts["ends"], string>> = {
  stated: "given in the file",
  openings: "its openings",
  custom: "the format's usual ones",
  corners: "its corners",
  flags: "set by flags",
  none: "none; give --from and --to",
};
const MOST_GOALS_LISTED = 6;

const LABEL_WIDTH = 12;

/** `clew info FILE...`: what was read, and what the maze is like. */
export function define(command: Command): void {
  command
    .summary("say what a file holds")
    .description("Says how each file was understood, then counts the maze's parts and rates its difficulty.")
    .argument("<files...>", "mazes in any format, or - for standard input")
    .action((files: string[], flags: InfoFlags) => eachFile(files, flags, describe));
  addExamples(addReadingFlags(addJsonFlag(addEndFlags(command), "print a line of JSON for each file")), {
    "clew info maze1.txt": "check that a file is read as it was meant",
    "clew info a.txt --from 4,5": "measure from another start",
    "clew info contests/* --json": "many files at once",
  });
}

async function describe(file: string, flags: InfoFlags): Promise<void> {
  const reading = await loadMaze(file, flags);
  const maze = withFlaggedEnds(reading, flags);
  const { facts, route } = await withProgress("Surveying", maze.rows * maze.columns, () => examine(reading, maze));
  if (flags.json) await presentJson([JSON.stringify({ file, ...facts })]);
  else
    await printLines([
      styled("bold", plainText(placeIn(file))),
      ...factLines(facts, pixelLength(maze, route)).map(plainText),
    ]);
}

/** Where tiles are only blocks of a picture's pixels, a count of steps would mean nothing. */
function pixelLength(maze: Maze, route: Route | undefined): string | undefined {
  return route && placementOf(maze)?.kind === "pixels" ? describeLength(routePixels(maze, route)) : undefined;
}

function examine(reading: MazeFile, maze: Maze): { facts: Facts; route: Route | undefined } {
  const { shape, rows, columns, start, goals, terrain } = maze;
  const hasEnds = start !== undefined && (goals.length > 0 || maze !== reading.maze);
  const route = hasEnds && isFloor(maze, start) ? solve(maze, { to: goals }) : undefined;
  const facts: Facts = {
    format: reading.format,
    shape,
    style: terrain.style,
    rows,
    columns,
    wall: reading.wall ?? null,
    legend: {
      wall: reading.wall ?? null,
      floor: reading.floor ?? null,
      start: reading.start ?? null,
      goal: reading.goal ?? null,
    },
    header: reading.header ?? [],
    order: reading.order ?? null,
    diagonal: terrain.diagonal,
    seed: maze.seed ?? null,
    base: 1,
    ends: maze === reading.maze ? reading.ends : "flags",
    start: start ? fromOne(start) : null,
    goals: goals.map(fromOne),
    ...survey(terrain),
    solvable: hasEnds ? route !== undefined : null,
    steps: route?.steps ?? null,
    cost: route?.cost ?? null,
    difficulty: route ? Number(difficultyOf(maze).toFixed(1)) : null,
    warnings: reading.warnings.map(withFlags),
  };
  return { facts, route };
}

/** The facts as a table, leaving out those that do not apply. */
function factLines(facts: Facts, length: string | undefined): string[] {
  const { shape, style, legend, diagonal, seed, start, goals, warnings } = facts;
  const table = {
    Format: facts.format,
    Size: `${describeSize(facts)} of ${shape} ${style === "tiles" ? "tiles" : "cells with thin walls"}`,
    Wall: legend.wall && quote(legend.wall),
    "Floor mark": legend.floor && quote(legend.floor),
    "Start mark": legend.start && quote(legend.start),
    "Goal mark": legend.goal && quote(legend.goal),
    Header: facts.header.join("; "),
    Order: describeOrder(facts),
    Diagonal: diagonal !== "never" && diagonal,
    Seed: seed !== null && String(seed),
    Ends: ENDS[facts.ends],
    Start: start && `${start.row},${start.column}`,
    [goals.length > 1 ? "Goals" : "Goal"]: describeGoals(goals),
    Warnings: warnings.length > 0 && grouped(warnings.length),
    Floor: counted(facts.floor, style === "tiles" ? "tile" : "cell"),
    Regions: grouped(facts.regions),
    "Dead ends": grouped(facts.deadEnds),
    Junctions: grouped(facts.junctions),
    Loops: grouped(facts.loops),
    Route: length ?? describeRoute(facts),
    Difficulty: facts.difficulty?.toFixed(1),
  };
  return Object.entries(table).flatMap(([label, value]) => (value ? [`  ${label.padEnd(LABEL_WIDTH)}${value}`] : []));
}

function describeOrder({ order, rows, columns }: Facts): string | null {
  return order && rows === columns
    ? `${order}; a square maze fits either order, so give --order if this is wrong`
    : order;
}

function describeGoals(goals: readonly Position[]): string {
  const listed = goals.slice(0, MOST_GOALS_LISTED).map(({ row, column }) => `${row},${column}`);
  const more = goals.length - listed.length;
  return [...listed, ...(more > 0 ? [`and ${grouped(more)} more`] : [])].join("  ");
}

function describeRoute({ solvable, steps, cost }: Facts): string | undefined {
  if (steps === null || cost === null) return solvable === false ? "none" : undefined;
  return `${counted(steps, "step")}${cost === steps ? "" : `, cost ${roundedCost(cost)}`}`;
}
