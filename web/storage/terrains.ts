/** A terrain to and from its stored form. An edited one holds only what differs from its base, so it is quick to write. */
import { type BitGrid, emptyBits, rowStart } from "../../src/grid/bit-grid.js";
import type { Size } from "../../src/grid/position.js";
import { checkRules, type Terrain } from "../../src/grid/terrain.js";
import type { PicturePlacement, PlacedTerrain } from "../../src/picture/build/placement.js";
import { checkFitsPage } from "../model/work.js";
import type { Stored, StoredLayer } from "./schema.js";

const RUN_BYTES = 256;
const WORD_BYTES = 4;

/** A terrain's stored form, all but the key of its base. */
export function encodeTerrain(terrain: PlacedTerrain, base: Terrain | undefined): Stored<"terrain"> {
  const { shape, style, rows, columns, diagonal, diagonalCost, wrap, unitSize, links, walls, costs } = terrain;
  return {
    ...{ shape, style, rows, columns, diagonal, diagonalCost, wrap, unitSize },
    links: links?.map(({ from, to, cost }) => ({ from, to, cost })),
    floor: encodeLayer(floorBytes(terrain.floor), base && floorBytes(base.floor)),
    walls: walls && encodeLayer(walls, base?.walls),
    costs: costs && {
      levels: [...costs.levels],
      counts: [...costs.counts],
      levelOf: encodeLayer(bytesOf(costs.levelOf), base?.costs && bytesOf(base.costs.levelOf)),
    },
    placement: terrain.placement && encodePlacement(terrain.placement),
  } satisfies Record<keyof PlacedTerrain, unknown>;
}

/** The terrain that was stored. It throws if the layers do not fit the size. */
export function decodeTerrain(stored: Stored<"terrain">, base: Terrain | undefined): PlacedTerrain {
  const { base: _, walls, costs, placement, ...rest } = stored;
  checkFitsPage(stored);
  const cells = stored.rows * stored.columns;
  const terrain = checkRules({
    ...rest,
    wrap: stored.wrap,
    floor: floorOf(stored, decodeLayer(stored.floor, base && floorBytes(base.floor))),
    walls: walls && ofLength(cells, decodeLayer(walls, base?.walls)),
    costs: costs && {
      ...costs,
      levelOf: indicesOf(cells, decodeLayer(costs.levelOf, base?.costs && bytesOf(base.costs.levelOf))),
    },
  });
  if (!placement) return terrain;
  return {
    ...terrain,
    placement: { ...placement, xs: Int32Array.from(placement.xs), ys: Int32Array.from(placement.ys) },
  };
}

function encodePlacement(placement: PicturePlacement): Stored<"terrain">["placement"] {
  const { kind, width, height, corridor, xs, ys, tips, given } = placement;
  const lists = { xs: [...xs], ys: [...ys], tips: [...tips], given: [...given] };
  return { kind, width, height, corridor, ...lists } satisfies Record<keyof PicturePlacement, unknown>;
}

function encodeLayer(bytes: Uint8Array, base: Uint8Array | undefined): StoredLayer {
  if (base?.length !== bytes.length) return bytes as Uint8Array<ArrayBuffer>;
  const [now, before] = [bytes, base].map((layer) => new DataView(layer.buffer, layer.byteOffset, layer.length));
  const runs = [];
  for (let at = 0; at < bytes.length; at += RUN_BYTES) {
    // A short last run is not worth comparing.
    if (at + RUN_BYTES > bytes.length || differ(now, before, at))
      runs.push({ at, bytes: bytes.slice(at, at + RUN_BYTES) });
  }
  return runs;
}

function differ(now: DataView, before: DataView, run: number): boolean {
  for (let at = run; at < run + RUN_BYTES; at += WORD_BYTES) {
    if (now.getInt32(at, true) !== before.getInt32(at, true)) return true;
  }
  return false;
}

function decodeLayer(layer: StoredLayer, base: Uint8Array | undefined): Uint8Array {
  if (layer instanceof Uint8Array) return layer;
  if (!base) throw new RangeError("a layer has changes, but no base");
  const changed = base.slice();
  for (const { at, bytes } of layer) changed.set(bytes, at);
  return changed;
}

/** A view of the rows alone, without the zeros above and below them. */
function floorBytes(floor: BitGrid): Uint8Array {
  return bytesOf(floor.words.subarray(rowStart(floor, 0), rowStart(floor, floor.rows)));
}

function floorOf(size: Size, bytes: Uint8Array): BitGrid {
  const floor = emptyBits(size);
  const rows = floorBytes(floor);
  rows.set(ofLength(rows.length, bytes));
  return floor;
}

function indicesOf(cells: number, bytes: Uint8Array): Uint8Array | Uint32Array {
  return bytes.length === cells ? bytes : new Uint32Array(ofLength(cells * WORD_BYTES, bytes).slice().buffer);
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function ofLength(length: number, bytes: Uint8Array): Uint8Array {
  if (bytes.length !== length) throw new RangeError(`a layer has ${bytes.length} bytes, not ${length}`);
  return bytes;
}
