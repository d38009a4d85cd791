import type { Cell } from "./position.js";
import type { Terrain } from "./terrain.js";

/** Makes an edited terrain's value from the old one's, given the cells where footing may differ. Undefined gives up. */
type Patch<Value> = (before: Value, terrain: Terrain, changed: readonly Cell[]) => Value | undefined;

const heirs: ((before: Terrain, after: Terrain, changed: readonly Cell[]) => void)[] = [];

/** A value that is built from a terrain on first use and lives as long as it does. */
export class TerrainCache<Value> {
  readonly #values = new WeakMap<Terrain, Value | undefined>();
  readonly #build: (terrain: Terrain) => Value;

  constructor(build: (terrain: Terrain) => Value, patch?: Patch<Value>) {
    this.#build = build;
    if (!patch) return;
    heirs.push((before, after, changed) => {
      const value = this.#values.get(before);
      if (value !== undefined) this.#values.set(after, patch(value, after, changed));
    });
  }

  /** The value, built now if need be. */
  of(terrain: Terrain): Value {
    const known = this.#values.get(terrain);
    if (known !== undefined) return known;
    const value = this.#build(terrain);
    this.#values.set(terrain, value);
    return value;
  }
}

/** Gives an edited terrain whatever has been built for the old one and can be patched. */
export function passOnCaches(before: Terrain, after: Terrain, changed: readonly Cell[]): void {
  for (const inherit of heirs) inherit(before, after, changed);
}
