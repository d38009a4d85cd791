/** A file to open, and what the page must ask where it does not settle its maze. */

import type { ReadOptions } from "../../src/formats/format.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import type { PictureReadOptions } from "../../src/picture/read-picture.js";

/** A file, and what to assume of it. It is plain data, which can be stored or sent to a worker. */
export interface Opening {
  readonly file: File;
  readonly asText?: ReadOptions;
  readonly asPicture?: PictureReadOptions;
}

/** Two pixels of a picture that may be its ends. */
export interface EndPair {
  readonly description: string;
  readonly from: Point;
  readonly to: Point;
}

/** One way to read a text that can be read in several. */
export interface ReadingChoice {
  readonly description: string;
  readonly asText: ReadOptions;
  readonly preview: Blob;
}

/** Why a file gave no maze, and what the user can do about it. */
export interface Refusal {
  readonly reason: string;
  /** What the file was taken for. No option helps one that is `"unreadable"`. */
  readonly kind: "text" | "picture" | "unreadable";
  readonly choices: readonly ReadingChoice[];
}
