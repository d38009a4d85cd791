// What the tiles of a Tiled map mean to a route: their custom properties `collides` and `cost`.

import { MazeError, quote } from "../../grid/errors.js";
import { counted } from "../../grid/words.js";
import { isTiledJson, parseJson } from "../json.js";
import { badField } from "../json-layers.js";
import { type LinkedFileReader, Source } from "../text/source.js";
import { type Fields, objectList, wholeNumber } from "./fields.js";

/** How to get one JSON file that holds a map and its tilesets. */
export const EXPORT_ADVICE =
  "in Tiled, turn on Embed tilesets in Preferences, then use File > Export As to save the map as JSON";

/** Tiled once saved every property as text, and a designer may still choose text or a number. */
const YES: readonly unknown[] = [true, "true", 1, "1"];
const NO: readonly unknown[] = [false, "false", 0, "0", undefined];

interface Tileset {
  /** What a message calls it. */
  readonly name: string;
  readonly tileCount: number;
  /** The custom properties of each tile that it lists, by the tile's own id. */
  readonly tiles: ReadonlyMap<number, Fields>;
}

/** A map's tilesets. Each is read when one of its tiles is first met, so one that is not used need not be at hand. */
export class Tilesets {
  readonly #entries: { readonly firstId: number; readonly fields: Fields; tileset?: Tileset }[];
  readonly #readLinkedFile: LinkedFileReader | undefined;
  /** The cost of each tile that has been met, by its global id. */
  readonly #costs = new Map<number, number | undefined>();
  readonly #propertyNames = new Set<string>();
  readonly #missingTiles: string[] = [];

  constructor(tilesets: unknown, readLinkedFile: LinkedFileReader | undefined) {
    this.#entries = objectList("tilesets", tilesets)
      .map((fields, index) => ({ firstId: wholeNumber(`tilesets[${index}].firstgid`, fields.firstgid, 1), fields }))
      .sort((a, b) => a.firstId - b.firstId);
    this.#readLinkedFile = readLinkedFile;
  }

  /** A tile's cost, given its global id: Infinity if it collides, and nothing if it has neither property. */
  costOf(id: number): number | undefined {
    if (!this.#costs.has(id)) this.#costs.set(id, this.#lookUp(id));
    return this.#costs.get(id);
  }

  /** What is odd about the tiles that have been met. */
  warnings(): string[] {
    const warnings: string[] = [];
    const missing = this.#missingTiles;
    if (missing.length > 0)
      warnings.push(`the map uses ${counted(missing.length, "missing tile")}, read as floor, such as ${missing[0]}`);
    if ([...this.#costs.values()].every((cost) => cost === undefined)) {
      const others = this.#propertyNames.size > 0 ? ` (they have ${quote([...this.#propertyNames])})` : "";
      warnings.push(
        `every tile is floor, since none in this map has "collides" set or a "cost"${others}; ` +
          'in Tiled, give the tiles of walls a bool property "collides", and tick it',
      );
    }
    return warnings;
  }

  #lookUp(id: number): number | undefined {
    const entry = this.#entries.findLast(({ firstId }) => firstId <= id);
    if (!entry) throw new MazeError("syntax", `the map uses tile ${id}, which is in none of its tilesets`);
    entry.tileset ??= readTileset(entry.fields, this.#readLinkedFile);
    const { name, tileCount, tiles } = entry.tileset;
    const ownId = id - entry.firstId;
    const tile = `tile ${ownId} of ${name}`;
    const properties = tiles.get(ownId);
    // In a collection of images, ids have gaps and so pass the count.
    if (!properties && ownId >= tileCount) this.#missingTiles.push(tile);
    for (const property of Object.keys(properties ?? {})) this.#propertyNames.add(property);
    return costFrom(properties ?? {}, tile);
  }
}

function costFrom({ collides, cost }: Fields, tile: string): number | undefined {
  if (YES.includes(collides)) return Infinity;
  if (!NO.includes(collides)) throw badField(`"collides" on ${tile}`, collides, "true or false");
  if (cost === undefined) return undefined;
  const number = typeof cost === "string" ? Number(cost) : cost;
  if (typeof number === "number" && number > 0) return number;
  throw badField(`"cost" on ${tile}`, cost, "a positive number");
}

function readTileset(entry: Fields, readLinkedFile: LinkedFileReader | undefined): Tileset {
  const name = `the tileset ${quote(entry.source ?? entry.name ?? "")}`;
  const fields = typeof entry.source === "string" ? linkedTileset(entry.source, name, readLinkedFile) : entry;
  // Tiled writes a count of 0 where it could not open the image.
  return { name, tileCount: Number(fields.tilecount) || Infinity, tiles: tileProperties(fields, name) };
}

function linkedTileset(path: string, name: string, readLinkedFile: LinkedFileReader | undefined): Fields {
  const refusal = (cause: string): MazeError => new MazeError("syntax", `${name} ${cause}; ${EXPORT_ADVICE}`);
  if (!/\.(?:tsj|json)$/i.test(path)) throw refusal("is not a .tsj or .json file, so Clew cannot read it");
  if (!readLinkedFile) throw refusal("is in another file, which is not at hand");
  try {
    const fields = parseJson(new Source(readLinkedFile(path)));
    if (isTiledJson(fields) && !("layers" in fields)) return fields;
  } catch (error) {
    throw error instanceof MazeError ? refusal(`cannot be read (${error.message})`) : error;
  }
  throw refusal("is some other kind of JSON");
}

function tileProperties({ tiles = [], tileproperties }: Fields, name: string): Map<number, Fields> {
  if (Array.isArray(tiles) && tileproperties === undefined) {
    const listed = objectList(`"tiles" in ${name}`, tiles);
    return new Map(
      listed.map(({ id, properties }) => [wholeNumber(`an id in ${name}`, id, 0), byName(properties, name)]),
    );
  }
  // Before Tiled 1.2, `tiles` and `tileproperties` were objects whose keys were the ids.
  const properties: Fields = Object(tileproperties);
  return new Map(Object.keys({ ...Object(tiles), ...properties }).map((id) => [Number(id), Object(properties[id])]));
}

function byName(properties: unknown, tileset: string): Fields {
  const listed = objectList(`"properties" in ${tileset}`, properties ?? []);
  return Object.fromEntries(listed.map(({ name, value }) => [name, value]));
}
