import { IntList } from "../grid/collections.js";
import { MazeError } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { checkOptionNames } from "../grid/options.js";
import { describeSize, positionOf } from "../grid/position.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import { grouped } from "../grid/words.js";
import { type BlankMaze, buildWalls, createBlankMaze } from "./blank-maze.js";
import { braid } from "./braid.js";
import { Carving } from "./carving.js";
import { cutSolution } from "./cut.js";
import { chooseDimensions } from "./dimensions.js";
import { type CarveSettings, GENERATE_OPTIONS, type GenerateOptions, readCarveSettings } from "./generate-options.js";
import { GENERATORS } from "./generators.js";
import { type MaskBitmap, readMask } from "./mask.js";
import { chooseSeed, Random } from "./random.js";
import { routeFirst } from "./route-first.js";

/** A new maze, and how it was made. */
interface CarvedMaze {
  readonly maze: Maze;
  /** If a log was asked for, each passage as two cells, in the order carved. */
  readonly passages: Int32Array;
}

type Settings = CarveSettings & { readonly isLogged?: boolean };

/** An unsolvable maze looks solvable if each end can reach this share of it. */
const LEAST_BALANCE = 0.25;
/** Some tiny or narrow mazes cannot be parted evenly, however they are carved. */
const MOST_ATTEMPTS = 32;
/** As many as a PDF or an SVG can hold. Every possible fork is kept in memory, and a narrow maze has one for most cells. */
const MOST_CELLS_WITH_DIFFICULTY = 4_200_000;

/**
 * Makes a maze. Unless it is braided or unsolvable, exactly one route joins any two of its cells.
 *
 * @example
 * const maze = generate({ shape: "circle", rows: 12, seed: 7 });
 */
export function generate(options: GenerateOptions = {}): Maze {
  return make(options, false).maze;
}

/** Makes the same maze as `generate`, with its passages in the order carved. */
export function recordCarving(options: GenerateOptions): CarvedMaze {
  return make(options, true);
}

/** The shape and size of the maze that `generate` would make, found without making it. */
export function layoutOf(options: GenerateOptions): LatticeSpec {
  const bitmap = options.mask === undefined ? undefined : readMask(options.mask);
  return layoutUnder(bitmap, options);
}

function layoutUnder(bitmap: MaskBitmap | undefined, options: GenerateOptions): LatticeSpec {
  const { shape, difficulty } = readCarveSettings(options);
  const layout = chooseDimensions(shape, options, bitmap);
  if (!difficulty || layout.rows * layout.columns <= MOST_CELLS_WITH_DIFFICULTY) return layout;
  const fault = `a maze of ${describeSize(layout)} is past the limit of ${grouped(MOST_CELLS_WITH_DIFFICULTY)} cells for `;
  throw new MazeError("too-large", [fault, { option: "difficulty" }, "; make it smaller, or leave that out"]);
}

/** Carves one maze from a blank one, which can be used again. */
export function carveMaze(blank: BlankMaze, settings: Settings, seed: number): CarvedMaze {
  const { passages, log = new IntList() } = carvePassages(blank, settings, new Random(seed));
  const start = positionOf(blank.layout, blank.start.cell);
  const goals = [positionOf(blank.layout, blank.goal.cell)];
  return { maze: createMaze(buildWalls(blank, passages), { start, goals, seed }), passages: log.view() };
}

function make(options: GenerateOptions, isLogged: boolean): CarvedMaze {
  checkOptionNames(options, GENERATE_OPTIONS);
  const settings = readCarveSettings(options);
  const seed = chooseSeed(options.seed);
  const bitmap = options.mask === undefined ? undefined : readMask(options.mask);
  const blank = createBlankMaze(layoutUnder(bitmap, options), bitmap, settings.warn);
  return carveMaze(blank, { ...settings, isLogged }, seed);
}

function carvePassages(blank: BlankMaze, settings: Settings, random: Random): Carving {
  const { start, goal } = blank;
  if (settings.unsolvable && start.cell === goal.cell) {
    throw new MazeError("invalid-option", "a maze that starts at its goal cannot be unsolvable; make it larger");
  }
  for (let attempt = 1; ; attempt++) {
    const carving = carveTree(blank, settings, random);
    const parts = settings.unsolvable ? cutSolution(carving, start.cell, goal.cell) : undefined;
    if (parts && parts.balance < LEAST_BALANCE && attempt < MOST_ATTEMPTS) continue;
    if (settings.braid > 0) braid(carving, random, settings.braid, parts?.partOf);
    return carving;
  }
}

function carveTree(blank: BlankMaze, settings: Settings, random: Random): Carving {
  const { difficulty, algorithm, isLogged } = settings;
  const isOneCell = blank.grid.open[blank.start.cell] === 0;
  if (difficulty && !isOneCell) return routeFirst(blank, difficulty, random, isLogged);
  const carving = new Carving(blank.grid, isLogged ? new IntList() : undefined);
  if (!isOneCell) GENERATORS[algorithm].carve(carving, random);
  return carving;
}
