import type { InputFormatName, MazeFile, ReadOptions } from "../formats/format.js";
import { read } from "../formats/parse.js";
import type { LinkedFileReader } from "../formats/text/source.js";
import { MazeError, phrase } from "../grid/errors.js";
import type { Maze } from "../grid/maze.js";
import { badOption, checkOptionNames } from "../grid/options.js";
import { pictureType } from "../picture/picture-type.js";
import type { PictureReadOptions } from "../picture/read-picture.js";
import { linkedFilesOf, readBytes } from "./files.js";
import type { PictureFileReading } from "./read-picture-file.js";

/** How to read a file. For a picture, `wall` is `"dark"` or `"light"`. */
export interface ReadMazeOptions extends FileOptions {
  /** Told of anything odd that did not stop the reading, such as a short row. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/**
 * Reads a maze from a file in any format, pictures too, telling the format by content.
 * A file that cannot be opened rejects with Node's own error, such as `ENOENT`.
 *
 * @example
 * const maze = await readMaze("maze.jpg");
 */
export async function readMaze(path: string | URL, options: ReadMazeOptions = {}): Promise<Maze> {
  if (typeof path !== "string" && !(path instanceof URL)) throw badOption("the path", path, "a string or a file URL");
  checkOptionNames(options, ["inputFormat", "wall", ...FOR_TEXT, "diagonal", ...FOR_PICTURES, "onWarning"]);
  const { maze, warnings } = await readContent(await readBytes(path), options, linkedFilesOf(path));
  for (const warning of warnings) options.onWarning?.(phrase(warning));
  return maze;
}

/** What to assume where a file does not say. `from`, `to` and `threshold` are for pictures. */
export interface FileOptions extends Omit<ReadOptions, "inputFormat">, Omit<PictureReadOptions, "wall"> {
  /** Reads the file as this format, instead of telling it by content. */
  readonly inputFormat?: InputFormatName | "picture" | undefined;
}

/** A reading of any file. `seen` is present where the file is a picture. */
export type FileReading = MazeFile & Partial<Pick<PictureFileReading, "seen">>;

const FOR_PICTURES = ["from", "to", "threshold"] as const;
const FOR_TEXT = ["floor", "start", "goal", "order", "headerBase"] as const;

/** Whether a file is to be read as a picture. */
export function readsAsPicture(bytes: Uint8Array, { inputFormat }: FileOptions): boolean {
  return inputFormat === undefined ? pictureType(bytes) !== undefined : inputFormat === "picture";
}

/** Reads a file's content in any format. The code for pictures loads only when there is one. */
export async function readContent(
  bytes: Uint8Array,
  options: FileOptions,
  readLinkedFile?: LinkedFileReader,
): Promise<FileReading> {
  const isPicture = readsAsPicture(bytes, options);
  const misplaced = (isPicture ? FOR_TEXT : FOR_PICTURES).find((name) => options[name] !== undefined);
  if (misplaced) {
    const reason = isPicture ? "text files, and this is a picture" : "pictures, and this file is not one";
    throw new MazeError("invalid-option", [`${misplaced} is for ${reason}; leave out `, { option: misplaced }]);
  }
  if (isPicture) return await (await import("./read-picture-file.js")).readPictureFile(bytes, options);
  return readText(bytes, options, readLinkedFile);
}

/** {@link readContent}, for a file that is known not to be a picture. */
export function readText(bytes: Uint8Array, options: FileOptions, readLinkedFile?: LinkedFileReader): MazeFile {
  return read(bytes, { ...options, inputFormat: options.inputFormat as InputFormatName | undefined }, readLinkedFile);
}
