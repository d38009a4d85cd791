import { type GridOptions, grid, type Maze } from "clew-maze";
import { randomNumbers, type TileMap } from "./maps.js";

/** A map with the cost of entering each tile, which is Infinity for a wall. */
export interface CostMap {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float64Array;
}

/** Road, grass, forest and swamp. */
export const TERRAIN_COSTS = [1, 2, 4, 8];
const PATCH_SIDE = 32;

/** Lays terrain over a map's floor, in patches: a Voronoi diagram of one random site in each square of a coarse grid. */
export function withTerrain({ rows, columns, data }: TileMap): CostMap {
  const random = randomNumbers(rows);
  const sitesAlong = (side: number): { length: number } => ({ length: Math.ceil(side / PATCH_SIDE) });
  const sites = Array.from(sitesAlong(rows), (_, down) =>
    Array.from(sitesAlong(columns), (_, right) => ({
      row: (down + random()) * PATCH_SIDE,
      column: (right + random()) * PATCH_SIDE,
      cost: TERRAIN_COSTS[Math.floor(random() * TERRAIN_COSTS.length)],
    })),
  );
  const around = <Item>(items: Item[], tile: number): Item[] => {
    const square = Math.floor(tile / PATCH_SIDE);
    return items.slice(Math.max(0, square - 1), square + 2);
  };
  const costAt = (row: number, column: number): number => {
    let [least, cost] = [Infinity, 0];
    for (const line of around(sites, row)) {
      for (const site of around(line, column)) {
        const distance = (site.row - row) ** 2 + (site.column - column) ** 2;
        if (distance < least) [least, cost] = [distance, site.cost];
      }
    }
    return cost;
  };
  const costs = Float64Array.from(data, (wall, cell) =>
    wall ? Infinity : costAt(Math.floor(cell / columns), cell % columns),
  );
  return { rows, columns, data: costs };
}

/** A map's floor with every tile at a cost of 1. */
export function withOneCost({ rows, columns, data }: TileMap): CostMap {
  return { rows, columns, data: Float64Array.from(data, (wall) => (wall ? Infinity : 1)) };
}

/** A map as Clew's maze, 8-way without cutting corners. */
export function mazeOf(map: CostMap, links?: GridOptions["links"]): Maze {
  return grid(map, { costs: (cost) => cost, diagonal: "around-corners", links });
}
