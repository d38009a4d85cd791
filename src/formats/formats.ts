import { drawing } from "./drawing.js";
import type { Format, FormatName, InputFormatName, Reader } from "./format.js";
import { json } from "./json.js";
import { matrix } from "./matrix.js";
import { maz, num } from "./micromouse.js";
import { movingai } from "./movingai.js";
import { pyamaze } from "./pyamaze.js";
import { tiled } from "./tiled.js";
import { tiles } from "./tiles.js";
import { walls, wallsLeft } from "./walls.js";

/** Every format that can be written, in the order that they are tried: from the most distinctive to the least. */
export const FORMATS: Readonly<Record<FormatName, Format>> = {
  maz,
  json,
  movingai,
  pyamaze,
  num,
  drawing,
  walls,
  "walls-left": wallsLeft,
  matrix,
  tiles,
};

/** The name of every format that can be written. */
export const FORMAT_NAMES = (Object.keys(FORMATS) as FormatName[]).sort();

/** Every format that can be read, in the order that they are tried. `maz` is not text, and `json` takes any JSON object. */
export const READERS: Readonly<Record<InputFormatName, Reader>> = Object.assign({ maz, tiled }, FORMATS);

/** The name of every format that can be read. */
export const INPUT_FORMAT_NAMES = (Object.keys(READERS) as InputFormatName[]).sort();
