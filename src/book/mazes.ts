/**
 * Makes a book's mazes, each for its level and none twice. Time is linear in their cells.
 */

import { type BlankMaze, createBlankMaze } from "../generate/blank-maze.js";
import { chooseDimensions } from "../generate/dimensions.js";
import { carveMaze } from "../generate/generate.js";
import { type CarveSettings, type GenerateOptions, readCarveSettings } from "../generate/generate-options.js";
import { GENERATORS } from "../generate/generators.js";
import { DIFFICULTIES, type Difficulty } from "../generate/levels.js";
import { type MaskBitmap, readMask } from "../generate/mask.js";
import { Random } from "../generate/random.js";
import { MazeError } from "../grid/errors.js";
import type { Maze } from "../grid/maze.js";
import { describeSize } from "../grid/position.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import type { Shape } from "../grid/terrain.js";
import { counted } from "../grid/words.js";
import { difficultyOf } from "../queries/difficulty.js";
import type { BookPlan } from "./book-options.js";
import { puzzleBox } from "./pages.js";
import { checkCellCounts, checkPencil, growingSizes, tooEasyWarning } from "./sizes.js";

/** A maze of a book, and the level that it was made for. */
export interface Puzzle {
  readonly maze: Maze;
  readonly difficulty: Difficulty;
}

const SHAPES_IN_TURN: readonly Shape[] = ["square", "circle", "hex", "triangle"];
/** With an algorithm or braiding, a maze cannot be built for its level, and is picked from this many. */
const CANDIDATES = 5;
/** After this many repeats running, a size is taken to have no more mazes. */
const MOST_REPEATS = 500;
const MAZE_SEEDS = 1_000_000_000;

/** The mazes that a caller's options ask for. */
export class BookMazes {
  readonly settings: CarveSettings;
  readonly #options: GenerateOptions;
  readonly #mask: MaskBitmap | undefined;
  readonly #hasOneSize: boolean;
  readonly #shapes: readonly Shape[];

  constructor(options: GenerateOptions) {
    this.settings = readCarveSettings({ ...options, difficulty: undefined });
    this.#options = options;
    this.#mask = options.mask === undefined ? undefined : readMask(options.mask);
    this.#hasOneSize =
      options.rows !== undefined || options.columns !== undefined || this.#mask?.isCellForCell === true;
    const hasOneShape =
      options.shape || this.#hasOneSize || this.#mask || GENERATORS[this.settings.algorithm].needsRectangle;
    this.#shapes = hasOneShape ? [this.settings.shape] : SHAPES_IN_TURN;
  }

  /** The shape and size of each maze, in order. */
  layouts(plan: BookPlan): LatticeSpec[] {
    const sizes = this.#shapes.map((shape) =>
      this.#hasOneSize
        ? (): LatticeSpec => chooseDimensions(shape, this.#options, this.#mask)
        : growingSizes(shape, plan.difficulty, puzzleBox(plan), this.#mask),
    );
    return Array.from({ length: plan.count }, (_, index) => sizes[index % sizes.length](shareBefore(index, plan)));
  }

  /** Makes the mazes, all different, in order. */
  make(plan: BookPlan): Puzzle[] {
    const box = puzzleBox(plan);
    const layouts = this.layouts(plan).map((layout) => checkPencil(layout, box));
    checkCellCounts(layouts);
    const blankOf = blankMaker(this.#mask, this.settings.warn);
    const random = new Random(plan.seed);
    const used = new Set<string>();
    const puzzles = layouts.map((layout, index) => {
      const difficulty = plan.difficulty ?? DIFFICULTIES[Math.floor((index * DIFFICULTIES.length) / plan.count)];
      const maze = this.#newMaze(blankOf(layout), difficulty, random, used);
      plan.advance();
      return { maze, difficulty };
    });
    const warning = this.#hasOneSize ? undefined : tooEasyWarning(plan, this.#shapes, this.#mask);
    if (warning) this.settings.warn(warning);
    return puzzles;
  }

  #newMaze(blank: BlankMaze, difficulty: Difficulty, random: Random, used: Set<string>): Maze {
    const isBuiltForLevel = this.#options.algorithm === undefined && this.settings.braid === 0;
    const carve = (level?: Difficulty): Maze =>
      carveMaze(blank, { ...this.settings, difficulty: level }, random.below(MAZE_SEEDS)).maze;
    let maze = isBuiltForLevel
      ? carve(difficulty)
      : pick(
          Array.from({ length: CANDIDATES }, () => carve()),
          difficulty,
        );
    // Only tiny mazes repeat, and at that size the levels hardly differ. Any maze will do.
    for (let repeats = 0; used.has(keyOf(maze)); repeats++) {
      if (repeats === MOST_REPEATS) throw tooFew(blank.layout, used.size);
      maze = carve();
    }
    used.add(keyOf(maze));
    return maze;
  }
}

/** How far through a book a maze is, from 0 to 1. */
function shareBefore(index: number, { count }: BookPlan): number {
  return index / Math.max(1, count - 1);
}

/** The easiest of some mazes, the middle one or the hardest. */
function pick(mazes: readonly Maze[], difficulty: Difficulty): Maze {
  const rated = mazes
    .map((maze) => ({ maze, score: difficultyOf(maze) }))
    .sort((one, other) => one.score - other.score);
  return rated[Math.round((DIFFICULTIES.indexOf(difficulty) / (DIFFICULTIES.length - 1)) * (rated.length - 1))].maze;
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

/** Text that is the same for two mazes only if they are alike. */
function keyOf({ terrain }: Maze): string {
  return nameOf(terrain) + new TextDecoder("latin1").decode(terrain.walls);
}

function nameOf({ shape, rows, columns }: LatticeSpec): string {
  return `${shape} ${rows} ${columns} `;
}

function tooFew(layout: LatticeSpec, made: number): MazeError {
  const found = `the different mazes of ${describeSize(layout)} ran out after ${counted(made, "maze")}`;
  return new MazeError("invalid-option", `${found}; ask for fewer or larger ones`);
}
