import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate, type Maze, neighbours, type Position, solve } from "clew-maze";
import type { Pixel } from "clew-maze/picture";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import sharp from "sharp";
import { CLEW } from "../command.js";
import { figure, megabytes, printTable } from "../table.js";

const PHOTO = { width: 4000, height: 3000 };
const MAZE = { rows: 18, columns: 26, seed: 1 };
const CELL_PIXELS = 120;
/** In cells. */
const WALL_WIDTH = 0.12;
const SHEET_MARGIN = 1.2;
/** How the sheet lies: its turn in radians, and how much it recedes for each pixel up the photo. */
const TURN = 0.05;
const TILT = 0.00004;
const COLOURS = { ink: [40, 40, 48], paper: [236, 232, 222], table: [150, 108, 70] };
/** The share of the light that is lost at the right edge. */
const SHADE = 0.35;
const GRAIN = 12;
const BLUR = 1.5;
const JPEG_QUALITY = 90;
const CHANNELS = 3;

/** The whole command on a phone's photo of a printed maze, with and without its ends. */
export async function photo(): Promise<void> {
  const maze = generate(MAZE);
  const last = { row: MAZE.rows - 1, column: MAZE.columns - 1 };
  const route = solve(maze, { from: { row: 0, column: 0 }, to: last })?.path ?? [];
  const folder = mkdtempSync(join(tmpdir(), "clew-bench-"));
  try {
    const file = join(folder, "photo.jpg");
    await sharp(expose(wallsOf(maze)), { raw: { ...PHOTO, channels: CHANNELS } })
      .blur(BLUR)
      .jpeg({ quality: JPEG_QUALITY })
      .toFile(file);
    const ends = ["--from-xy", pixelOf(route[0]), "--to-xy", pixelOf(last)];
    printTable("A JPEG photo of 12 megapixels, whole process", [
      ["", "ms", "peak MB"],
      measure("clew solve", [file], route),
      measure("clew solve, ends given", [file, ...ends], route),
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Whether a point of the sheet, in cells, is on a wall. There are doors above the first cell and below the last. */
function wallsOf(maze: Maze): (at: Pixel) => boolean {
  const tiles = Array.from({ length: 2 * MAZE.rows + 1 }, () => new Uint8Array(2 * MAZE.columns + 1).fill(1));
  for (let row = 0; row < MAZE.rows; row++) {
    for (let column = 0; column < MAZE.columns; column++) {
      tiles[2 * row + 1][2 * column + 1] = 0;
      for (const next of neighbours(maze, { row, column })) tiles[row + next.row + 1][column + next.column + 1] = 0;
    }
  }
  tiles[0][1] = 0;
  tiles[2 * MAZE.rows][2 * MAZE.columns - 1] = 0;
  // Even tiles are the narrow ones, on the lines between cells.
  const tileAt = (cells: number): number => Math.floor(cells + WALL_WIDTH / 2) + Math.ceil(cells - WALL_WIDTH / 2);
  return ({ x, y }) => tiles[tileAt(y)]?.[tileAt(x)] === 1;
}

/** The point of the sheet that a pixel shows, in cells from the maze's top left corner. */
function onSheet(at: Pixel): Pixel {
  const x = at.x - PHOTO.width / 2;
  const y = at.y - PHOTO.height / 2;
  const scale = CELL_PIXELS * (1 + TILT * y);
  return {
    x: MAZE.columns / 2 + (x * Math.cos(TURN) + y * Math.sin(TURN)) / scale,
    y: MAZE.rows / 2 + (y * Math.cos(TURN) - x * Math.sin(TURN)) / scale,
  };
}

/** The pixel that shows the middle of a cell, as a flag's value. */
function pixelOf({ row, column }: Position): string {
  const [across, down] = [column - (MAZE.columns - 1) / 2, row - (MAZE.rows - 1) / 2];
  const x = CELL_PIXELS * (across * Math.cos(TURN) - down * Math.sin(TURN));
  const y = CELL_PIXELS * (across * Math.sin(TURN) + down * Math.cos(TURN));
  const depth = 1 - TILT * y;
  return [PHOTO.width / 2 + x / depth, PHOTO.height / 2 + y / depth].map(Math.round).join();
}

function expose(isWall: (at: Pixel) => boolean): Uint8ClampedArray {
  const random = mersenne(MAZE.seed);
  const bytes = new Uint8ClampedArray(CHANNELS * PHOTO.width * PHOTO.height);
  const isOnSheet = (at: number, cells: number): boolean => at > -SHEET_MARGIN && at < cells + SHEET_MARGIN;
  for (let y = 0, next = 0; y < PHOTO.height; y++) {
    for (let x = 0; x < PHOTO.width; x++) {
      const at = onSheet({ x, y });
      const ground = isOnSheet(at.x, MAZE.columns) && isOnSheet(at.y, MAZE.rows) ? COLOURS.paper : COLOURS.table;
      const colour = isWall(at) ? COLOURS.ink : ground;
      const light = 1 - SHADE * (x / PHOTO.width) ** 2;
      const grain = GRAIN * (2 * uniformFloat32(random) - 1);
      for (let channel = 0; channel < CHANNELS; channel++) bytes[next++] = colour[channel] * light + grain;
    }
  }
  return bytes;
}

/** A row of the table. Unlike `runNode`, it keeps the answer, and takes a question about the ends as one. */
function measure(name: string, args: readonly string[], route: readonly Position[]): string[] {
  const command = ["--import", new URL("../report-memory.js", import.meta.url).href, CLEW, "solve", ...args, "--json"];
  const before = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, command, {
    env: { PATH: process.env.PATH },
    encoding: "utf8",
  });
  const time = performance.now() - before;
  const { error, pixels = [] }: { error?: string; pixels?: Pixel[] } = JSON.parse(stdout);
  const expected = route.map(({ row, column }) => `${row},${column}`);
  const fault = error ? " (no answer)" : " (wrong)";
  const label = cellsUnder(pixels).join(" ") === expected.join(" ") ? name : name + fault;
  return [label, figure(time), megabytes(Number(stderr.split("\n").at(-1)))];
}

/** The cells that a line passes, in order. */
function cellsUnder(line: readonly Pixel[]): string[] {
  const cells = new Set<string>();
  const isWithin = (at: number, size: number): boolean => at > 0 && at < size;
  for (const [index, to] of line.entries()) {
    const from = line[index - 1] ?? to;
    const steps = Math.hypot(to.x - from.x, to.y - from.y);
    for (let step = 0; step < steps; step++) {
      const share = step / steps;
      const { x, y } = onSheet({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
      if (isWithin(y, MAZE.rows) && isWithin(x, MAZE.columns)) cells.add(`${Math.floor(y)},${Math.floor(x)}`);
    }
  }
  return [...cells];
}
