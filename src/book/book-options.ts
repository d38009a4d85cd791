/**
 * A book's options, checked and with their defaults filled in.
 */

import { type PageSize, readPaper } from "../draw/pdf/page.js";
import { checkPdfText } from "../draw/pdf/writer.js";
import { GENERATE_OPTIONS, type GenerateOptions } from "../generate/generate-options.js";
import { DIFFICULTIES, type Difficulty } from "../generate/levels.js";
import { chooseSeed } from "../generate/random.js";
import {
  badOption,
  checkChoice,
  checkNumber,
  checkOptionNames,
  checkSwitch,
  checkWholeNumber,
} from "../grid/options.js";
import { THINNEST_LINE } from "./print-limits.js";

/** What book to make. Where no size is given the mazes grow, and where no shape is implied the shapes take turns. */
export interface BookOptions extends GenerateOptions {
  /** How many mazes, up to 1,000. 24 by default. */
  readonly count?: number | undefined;
  /** `"a4"` (the default), `"letter"`, or a size such as `"6x9in"` or `"170x240mm"`. */
  readonly paper?: string | undefined;
  /** Mazes on a page, up to 12. 1 by default. */
  readonly perPage?: number | undefined;
  /** In Latin, Greek or Cyrillic letters. */
  readonly title?: string | undefined;
  /** Goes on the title page, with a copyright line. It takes the same letters as the title. */
  readonly author?: string | undefined;
  /** How thick the puzzles' walls are, in points, from 0.75 up to half a cell. Unset, it suits the cells. */
  readonly lineWidth?: number | undefined;
  /** Unset, the book runs from easy to hard. */
  readonly difficulty?: Difficulty | undefined;
  /** Makes an interior for a print-on-demand service: black and grey only, with no bookmarks, metadata or seed. */
  readonly print?: boolean | undefined;
  /** Told as each step of the work is done. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A book's own options, with every default filled in. */
export interface BookPlan {
  readonly count: number;
  readonly paper: PageSize;
  readonly perPage: number;
  readonly title: string;
  readonly author: string | undefined;
  readonly lineWidth: number | undefined;
  readonly seed: number;
  readonly difficulty: Difficulty | undefined;
  readonly print: boolean;
  /** Reports one more step done. */
  readonly advance: () => void;
}

const DEFAULT_COUNT = 24;
const MOST_MAZES = 1000;
const MOST_PER_PAGE = 12;
/** Each maze is made, drawn, and drawn again with its answer. */
const STEPS_PER_MAZE = 3;

/** Checks the options that a book has and a maze has not. */
export function planBook(options: BookOptions): BookPlan {
  checkOptionNames(options, [
    ...GENERATE_OPTIONS,
    "count",
    "paper",
    "perPage",
    "title",
    "author",
    "lineWidth",
    "print",
    "onProgress",
  ]);
  const {
    count = DEFAULT_COUNT,
    perPage = 1,
    title = "My Book of Mazes",
    author,
    lineWidth,
    difficulty,
    onProgress,
  } = options;
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw badOption("onProgress", onProgress, "a function");
  }
  let done = 0;
  return {
    count: checkWholeNumber("count", count, 1, MOST_MAZES),
    paper: readPaper(options.paper),
    perPage: checkWholeNumber("the number of mazes per page", perPage, 1, MOST_PER_PAGE),
    title: checkPdfText("title", title),
    author: author === undefined ? undefined : checkPdfText("author", author),
    lineWidth: lineWidth === undefined ? undefined : checkNumber("the line width", lineWidth, THINNEST_LINE),
    seed: chooseSeed(options.seed),
    difficulty: difficulty === undefined ? undefined : checkChoice("difficulty", difficulty, DIFFICULTIES),
    print: checkSwitch("print", options.print),
    advance: () => onProgress?.(++done, count * STEPS_PER_MAZE),
  };
}
