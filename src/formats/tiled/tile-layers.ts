// The tile layers of a Tiled map, and the global tile ids in each.

import { decompressSync } from "fflate";
import { MazeError, quote } from "../../grid/errors.js";
import { describeSize, type Size } from "../../grid/position.js";
import { badField } from "../json-layers.js";
import { type Fields, objectList } from "./fields.js";

/** An id's top four bits say how its tile is flipped. */
const ID_BITS = 0x0fff_ffff;
const BYTES_PER_ID = 4;
/** Deflate cannot make data more than this many times smaller. */
const BEST_COMPRESSION = 1032;

/** A layer of a map. */
export interface TileLayer {
  /** What a message calls it. */
  readonly name: string;
  /** How far it is drawn from its cells, in pixels, counting the offsets of its groups. */
  readonly offset: { readonly x: number; readonly y: number };
  readonly fields: Fields;
}

/** A map's tile layers from the bottom up, with those in groups. Hidden ones count, since walls are often hidden. */
export function tileLayers(map: Fields): TileLayer[] {
  const found: TileLayer[] = [];
  const pending = layersIn({ name: "the map", offset: { x: 0, y: 0 }, fields: map });
  for (let layer = pending.pop(); layer; layer = pending.pop()) {
    if (layer.fields.type === "tilelayer") found.push(layer);
    if (layer.fields.type === "group") for (const inner of layersIn(layer)) pending.push(inner);
  }
  return found.reverse();
}

function layersIn({ name, offset, fields: { layers = [] } }: TileLayer): TileLayer[] {
  return objectList(`"layers" in ${name}`, layers).map((fields) => ({
    name: `the layer ${quote(fields.name ?? "")}`,
    offset: { x: offset.x + Number(fields.offsetx ?? 0), y: offset.y + Number(fields.offsety ?? 0) },
    fields,
  }));
}

/** A layer's tile ids, row after row, without their flips. An empty cell has 0. */
export function tileIds(layer: TileLayer, size: Size): Uint32Array {
  const { name, fields } = layer;
  const count = size.rows * size.columns;
  const misfit = new MazeError("syntax", `the tiles of ${name} do not fit the map's ${describeSize(size)}`);
  if ((fields.width ?? size.columns) !== size.columns) throw misfit;
  if (fields.encoding === "base64") {
    const bytes = decodedBytes(layer, count * BYTES_PER_ID);
    if (bytes.length !== count * BYTES_PER_ID) throw misfit;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(count).map((_, cell) => view.getUint32(cell * BYTES_PER_ID, true) & ID_BITS);
  }
  const { data } = fields;
  if (!Array.isArray(data)) throw badField(`"data" in ${name}`, data, 'a list, or text with the encoding "base64"');
  if (data.length !== count) throw misfit;
  const bad = data.findIndex((id) => typeof id !== "number" || id >>> 0 !== id);
  if (bad >= 0) throw badField(`data[${bad}] in ${name}`, data[bad], "a tile's id");
  return new Uint32Array(data).map((id) => id & ID_BITS);
}

/** A base64 layer's bytes. Inflating stops one byte past `needed`, which is enough to show that there are too many. */
function decodedBytes({ name, fields: { data, compression } }: TileLayer, needed: number): Uint8Array {
  if (compression && compression !== "zlib" && compression !== "gzip") {
    const advice = "in Tiled's Map Properties, set Tile Layer Format to CSV or zlib";
    throw new MazeError(
      "syntax",
      `${name} is compressed with ${quote(compression)}, which Clew cannot read; ${advice}`,
    );
  }
  try {
    const text = atob(data as string);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    if (!compression) return bytes;
    return decompressSync(bytes, { out: new Uint8Array(Math.min(needed, bytes.length * BEST_COMPRESSION) + 1) });
  } catch {
    throw new MazeError("syntax", `the data of ${name} is damaged; save the map again in Tiled`);
  }
}
