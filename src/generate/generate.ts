import { IntList } from "../grid/collections.js";
import { MazeError } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { checkOptionNames } from "../grid/options.js";
import { positionOf } from "../grid/position.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import { GENERATORS } from "./algorithms.js";
import { type BlankMaze, buildWalls, createBlankMaze } from "./blank-maze.js";
import { braid } from "./braid.js";
import { Carving } from "./carving.js";
import { cutSolution } from "./cut.js";
import { chooseDimensions } from "./dimensions.js";
import { readMask } from "./mask.js";
import { type CarveSettings, GENERATE_OPTIONS, type GenerateOptions, readCarveSettings } from "./options.js";
import { Random, settleSeed } from "./random.js";

/** An unsolvable maze convinces if each end can reach this share of it. */
const LEAST_BALANCE = 0.25;
/** Some tiny or narrow mazes cannot be parted evenly, however they are carved. */
const MOST_ATTEMPTS = 32;

/**
 * Makes a maze. Unless it is braided or unsolvable, exactly one route joins any two of its cells.
 *
 * @example
 * const maze = generate({ shape: "circle", rows: 12, seed: 7 });
 */
export function generate(options: GenerateOptions = {}): Maze {
  return make(options);
}

/** Makes the same maze as `generate`, with its passages in the order carved, each as two cells. */
export function recordCarving(options: GenerateOptions): { maze: Maze; passages: Int32Array } {
  const log = new IntList();
  return { maze: make(options, log), passages: log.view() };
}

/** The shape and size of the maze that `generate` would make, found without making it. */
export function layoutOf(options: GenerateOptions): LatticeSpec {
  const bitmap = options.mask === undefined ? undefined : readMask(options.mask);
  return chooseDimensions(readCarveSettings(options).shape, options, bitmap);
}

/** Carves one maze from a blank one, which can be used again. */
export function carveMaze(blank: BlankMaze, settings: CarveSettings, seed: number, log?: IntList): Maze {
  const { passages } = carvePassages(blank, settings, new Random(seed), log);
  const [start, goal] = [blank.start, blank.goal].map(({ cell }) => positionOf(blank.layout, cell));
  return createMaze(buildWalls(blank, passages), { start, goals: [goal], seed });
}

function make(options: GenerateOptions, log?: IntList): Maze {
  checkOptionNames(options, GENERATE_OPTIONS);
  const settings = readCarveSettings(options);
  const seed = settleSeed(options.seed);
  const bitmap = options.mask === undefined ? undefined : readMask(options.mask);
  const blank = createBlankMaze(chooseDimensions(settings.shape, options, bitmap), bitmap, settings.warn);
  return carveMaze(blank, settings, seed, log);
}

function carvePassages(
  { grid, start, goal }: BlankMaze,
  settings: CarveSettings,
  random: Random,
  log?: IntList,
): Carving {
  if (settings.unsolvable && start.cell === goal.cell) {
    throw new MazeError("invalid-option", "a maze that starts at its goal cannot be unsolvable; make it larger");
  }
  for (let attempt = 1; ; attempt++) {
    if (log) log.length = 0;
    const carving = new Carving(grid, log);
    const isOneCell = grid.open[start.cell] === 0;
    if (!isOneCell) GENERATORS[settings.algorithm].carve(carving, random);
    const parts = settings.unsolvable ? cutSolution(carving, start.cell, goal.cell) : undefined;
    if (parts && parts.balance < LEAST_BALANCE && attempt < MOST_ATTEMPTS) continue;
    if (settings.braid > 0) braid(carving, random, settings.braid, parts?.partOf);
    return carving;
  }
}
