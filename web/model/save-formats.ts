/** The kinds of file that the page saves, and their names. */

import type { FormatName } from "../../src/index.js";

const PICTURE_FORMATS = ["svg", "png", "gif", "pdf"] as const;

/** A kind of picture that a maze can be saved as. */
export type SavedPictureFormat = (typeof PICTURE_FORMATS)[number];
/** A kind of maze file. `"like"` is the spelling of the file that the maze was opened from. */
export type SavedTextFormat = FormatName | "like";
/** Any kind of file that a maze can be saved as. */
export type SaveFormat = SavedTextFormat | SavedPictureFormat;

const EXTENSIONS: Partial<Record<SaveFormat, string>> = {
  like: "txt",
  walls: "txt",
  "walls-left": "txt",
  tiles: "txt",
  matrix: "txt",
  drawing: "txt",
  movingai: "map",
  pyamaze: "csv",
};
const EXTENSION = /\.(\w+)$/;

/** Whether a format is a picture's. */
export function isPictureFormat(format: SaveFormat): format is SavedPictureFormat {
  return (PICTURE_FORMATS as readonly string[]).includes(format);
}

/** The name to save a maze under. A picture of its answer never has the name of the puzzle's. */
export function mazeFileName(mazeName: string, format: SaveFormat, showsAnswer: boolean): string {
  const ownExtension = format === "like" ? EXTENSION.exec(mazeName)?.[1] : undefined;
  const title = mazeName.replace(EXTENSION, "") + (showsAnswer && isPictureFormat(format) ? " answer" : "");
  return fileName(title, ownExtension ?? EXTENSIONS[format] ?? format);
}

/** A title as a file's name. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["maze"];
  return `${words.join("-")}.${extension}`;
}
