// Maps from the Tiled editor, saved as JSON: https://doc.mapeditor.org/en/stable/reference/json-map-format/

import { MazeError, quote } from "../grid/errors.js";
import { checkSize, type Size } from "../grid/position.js";
import { grid } from "../queries/grid.js";
import type { ParseResult, Reader } from "./format.js";
import { isTiledJson, json, parseJson } from "./json.js";
import { badField } from "./json-layers.js";
import type { Source } from "./text/source.js";
import { type Fields, wholeNumber } from "./tiled/fields.js";
import { type TileLayer, tileIds, tileLayers } from "./tiled/tile-layers.js";
import { EXPORT_ADVICE, Tilesets } from "./tiled/tilesets.js";

/** The root of a map or a tileset in Tiled's XML. */
const XML_ROOT = /^\s*(?:<\?xml[^>]*>\s*)?<(?:map|tileset)\s.*\b(?:tiledversion|tilewidth|orientation)=/;
/** In place of a cell's cost, while no layer has a tile there. */
const NO_TILE = 0;

/** Tiled's maps, which Clew reads but does not write. */
export const tiled: Reader = { detect, read };

function detect(source: Source): boolean {
  return json.detect?.(source, {}) ? isTiledJson(parseJson(source)) : source.find(XML_ROOT) !== undefined;
}

function read(source: Source): ParseResult {
  const map = mapIn(source);
  const size = {
    rows: wholeNumber("the Tiled map's height", map.height, 1),
    columns: wholeNumber("the Tiled map's width", map.width, 1),
  };
  checkSize(size);
  const tilesets = new Tilesets(map.tilesets, source.readLinkedFile);
  const layers = tileLayers(map);
  const data = cellCosts(layers, size, tilesets);
  const maze = grid({ ...size, data }, { costs: (cost) => (cost === NO_TILE ? Infinity : cost) });
  const reasons = [...tilesets.warnings(), ...layers.flatMap((layer) => offsetWarning(layer, map))];
  if (data.every((cost) => cost === NO_TILE || cost === Infinity))
    reasons.push("there is no floor, since a cell with no tile is a wall; in Tiled, paint a layer of ground");
  return { maze, ends: "none", warnings: reasons.map((reason) => ({ reason })) };
}

/** The file's map, if it is of a kind that Clew reads. */
function mapIn(source: Source): Fields {
  const refusal = (reason: string): MazeError => new MazeError("syntax", reason);
  if (!json.detect?.(source, {}) && source.find(XML_ROOT))
    throw refusal(`this is Tiled's XML (TMX or TSX), and Clew reads its JSON maps; ${EXPORT_ADVICE}`);
  const map = (parseJson(source) ?? {}) as Fields;
  if (!isTiledJson(map)) throw refusal("this JSON is not a Tiled map");
  if (map.layers === undefined) throw refusal("this is a Tiled tileset, not a map; give a map that uses it");
  if (map.orientation === undefined) throw badField("orientation", undefined, '"orthogonal" in a Tiled map');
  if (map.orientation !== "orthogonal")
    throw refusal(`this Tiled map is ${quote(map.orientation)}, and Clew reads only "orthogonal" ones`);
  if (map.infinite) throw refusal("this Tiled map is infinite; in Tiled's Map Properties, turn off Infinite");
  return map;
}

/** Each cell's cost, which is Infinity where any layer's tile collides. `layers` runs from the bottom up. */
function cellCosts(layers: readonly TileLayer[], size: Size, tilesets: Tilesets): Float64Array {
  let costs: Float64Array | undefined;
  for (const layer of layers) {
    const ids = tileIds(layer, size);
    // This waits for a layer, so that a small file cannot ask for a large allocation by its size alone.
    costs ??= new Float64Array(ids.length);
    for (let cell = 0; cell < ids.length; cell++) {
      if (ids[cell] === 0) continue;
      const cost = tilesets.costOf(ids[cell]);
      if (costs[cell] !== Infinity) costs[cell] = cost ?? (costs[cell] === NO_TILE ? 1 : costs[cell]);
    }
  }
  if (!costs) throw new MazeError("syntax", "this Tiled map has no tile layer, and Clew does not read objects");
  return costs;
}

/** Warns of a layer whose tiles Tiled draws mostly over other cells than their own. */
function offsetWarning({ name, offset }: TileLayer, { tilewidth, tileheight }: Fields): string[] {
  if (Math.abs(offset.x) > Number(tilewidth) / 2 || Math.abs(offset.y) > Number(tileheight) / 2)
    return [`${name} is offset by ${offset.x},${offset.y} pixels; its tiles are read as if it were not`];
  return [];
}
