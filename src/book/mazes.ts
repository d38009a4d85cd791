/**
 * Chooses a book's mazes: at each size one of five candidates, by its measured difficulty. Time is linear in the
 * candidates' cells.
 */

import type { Box } from "../draw/path.js";
import { GENERATORS } from "../generate/algorithms.js";
import { type BlankMaze, createBlankMaze } from "../generate/blank-maze.js";
import { chooseDimensions } from "../generate/dimensions.js";
import { carveMaze } from "../generate/generate.js";
import { type MaskBitmap, readMask } from "../generate/mask.js";
import { type CarveSettings, type GenerateOptions, readCarveSettings } from "../generate/options.js";
import { Random } from "../generate/random.js";
import { MazeError } from "../grid/errors.js";
import type { Maze } from "../grid/maze.js";
import { describeSize } from "../grid/position.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import type { Shape } from "../grid/terrain.js";
import { counted } from "../grid/words.js";
import { difficultyOf } from "../queries/difficulty.js";
import { LEVELS } from "./difficulties.js";
import type { BookPlan } from "./options.js";
import { checkCellCounts, checkPencil, growingSizes, tooEasyWarning } from "./sizes.js";

interface Rated {
  readonly maze: Maze;
  readonly difficulty: number;
  /** The same for two mazes only if they are alike. */
  readonly walls: string;
}

const SHAPES_IN_TURN: readonly Shape[] = ["square", "circle", "hex", "square", "triangle"];
/** Each maze is chosen from this many, so that none is solved at a glance by bad luck. */
const CANDIDATES = 5;
/** After this many repeats running, a size is taken to have no more mazes. */
const MOST_REPEATS = 500;
const MAZE_SEEDS = 1_000_000_000;

/** The mazes of a book, all different, from the easiest by measure to the hardest. Each suits `box`. */
export function chooseMazes(options: GenerateOptions, plan: BookPlan, box: Box): Maze[] {
  const settings = readCarveSettings(options);
  const mask = options.mask === undefined ? undefined : readMask(options.mask);
  const hasOneSize = options.rows !== undefined || options.columns !== undefined || mask?.isLifeSize === true;
  const level = LEVELS[plan.difficulty ?? "any"];
  const isMixed = !(options.shape || hasOneSize || mask || GENERATORS[settings.algorithm].needsRectangle);
  const shapes = isMixed ? SHAPES_IN_TURN : [settings.shape];
  const sizes = hasOneSize
    ? [(): LatticeSpec => chooseDimensions(settings.shape, options, mask)]
    : shapes.map((shape) => growingSizes(shape, level, box, mask));
  const layouts = Array.from({ length: plan.count }, (_, index) =>
    checkPencil(sizes[index % sizes.length](index / Math.max(1, plan.count - 1)), box),
  );
  checkCellCounts(layouts);

  const blankOf = blankMaker(mask, settings.warn);
  const random = new Random(plan.seed);
  const chosen = new Map<string, Rated>();
  for (const layout of layouts) {
    const blank = blankOf(layout);
    const candidates = newMazes(blank, settings, random, chosen).sort(byDifficulty);
    if (candidates.length === 0) throw tooFew(blank.layout, chosen.size);
    const best = candidates[Math.round((candidates.length - 1) * (hasOneSize ? level.pick : 1))];
    chosen.set(best.walls, best);
    plan.advance();
  }
  const warning = hasOneSize ? undefined : tooEasyWarning(plan, shapes, mask);
  if (warning) settings.warn(warning);
  return [...chosen.values()].sort(byDifficulty).map(({ maze }) => maze);
}

/** Lays out each size once, and warns of a mask's islands only the first time. */
function blankMaker(mask: MaskBitmap | undefined, warn: CarveSettings["warn"]): (layout: LatticeSpec) => BlankMaze {
  const blanks = new Map<string, BlankMaze>();
  let hasWarned = false;
  const warnOnce = (message: string): void => {
    if (!hasWarned) warn(message);
    hasWarned = true;
  };
  return (layout) => {
    const blank = blanks.get(nameOf(layout)) ?? createBlankMaze(layout, mask, warnOnce);
    blanks.set(nameOf(layout), blank);
    return blank;
  };
}

function newMazes(
  blank: BlankMaze,
  settings: CarveSettings,
  random: Random,
  used: ReadonlyMap<string, Rated>,
): Rated[] {
  const found: Rated[] = [];
  for (let repeats = 0; found.length < CANDIDATES && repeats < MOST_REPEATS; ) {
    const maze = carveMaze(blank, settings, random.below(MAZE_SEEDS));
    const walls = nameOf(blank.layout) + new TextDecoder("latin1").decode(maze.terrain.walls);
    if (used.has(walls)) repeats++;
    else found.push({ maze, walls, difficulty: difficultyOf(maze) });
  }
  return found;
}

function nameOf({ shape, rows, columns }: LatticeSpec): string {
  return `${shape} ${rows} ${columns} `;
}

function byDifficulty(one: Rated, other: Rated): number {
  return one.difficulty - other.difficulty;
}

function tooFew(layout: LatticeSpec, made: number): MazeError {
  const found = `the different mazes of ${describeSize(layout)} ran out after ${counted(made, "maze")}`;
  return new MazeError("invalid-option", `${found}; ask for fewer or larger ones`);
}
