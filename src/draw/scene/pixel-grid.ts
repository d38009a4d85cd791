/**
 * A maze whose tiles are small blocks of a picture's pixels. Its corridors are many tiles wide, its costs only keep a
 * route in the middle of them, and the paper round it is solid like its walls. None of that should show in a drawing.
 */

import { hasBit } from "../../grid/bit-grid.js";
import type { Terrain } from "../../grid/terrain.js";

/** A terrain that was read from a picture, with only the fields of its placement that a drawing needs. */
interface TerrainOnPicture extends Terrain {
  readonly placement?: { readonly kind: string; readonly corridor: number; readonly xs: Int32Array };
}

/** The thickness of the outer wall, as a share of a corridor's width. */
const RIM = 0.25;

/** How many tiles wide the corridors are, if the tiles are blocks of pixels. */
export function pixelCorridor({ placement }: TerrainOnPicture): number | undefined {
  if (placement?.kind !== "pixels") return undefined;
  const { corridor, xs } = placement;
  return Math.max(1, (corridor * (xs.length - 1)) / (xs[xs.length - 1] - xs[0] || 1));
}

/** Tells whether a tile is within the outer wall: between the first and last floor of the rows near it, or just beyond. */
export function outline({ floor, rows, columns }: Terrain, corridor: number): (row: number, column: number) => boolean {
  const rim = Math.ceil(corridor * RIM);
  const [firsts, lasts] = [new Int32Array(rows).fill(columns), new Int32Array(rows).fill(-1)];
  for (let row = 0; row < rows; row++) {
    let [first, last] = [0, columns - 1];
    while (first <= last && !hasBit(floor, row, first)) first++;
    while (first <= last && !hasBit(floor, row, last)) last--;
    for (let near = Math.max(0, row - rim); first <= last && near <= Math.min(rows - 1, row + rim); near++) {
      const reach = Math.round(Math.sqrt(rim ** 2 - (near - row) ** 2));
      firsts[near] = Math.min(firsts[near], first - reach);
      lasts[near] = Math.max(lasts[near], last + reach);
    }
  }
  return (row, column) => column >= firsts[row] && column <= lasts[row];
}
