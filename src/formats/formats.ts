import type { Format, FormatName } from "./format.js";
import { json } from "./json.js";
import { tiles } from "./tiles.js";
import { walls } from "./walls.js";

/** Every format, in the order that they are tried. */
export const FORMATS: Readonly<Record<FormatName, Format>> = { json, walls, tiles };

/** The name of every format. */
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
