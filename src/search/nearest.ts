/**
 * A vantage-point tree (Yianilos, "Data structures and algorithms for nearest neighbor search in general metric spaces",
 * 1993). Gives the distance from any cell to the nearest of some cells, in about log n measurements.
 * It needs only the triangle inequality, so it serves every shape and wrap.
 */
import type { Cell } from "../grid/position.js";

/** The distance to the nearest of some cells, or the limit if none is nearer than that. */
export type Nearest = (cell: Cell, limit: number) => number;

/** Splits the cells into the half that are nearer to the last of them and the half that are further, and so on. */
export function nearestAmong(cells: readonly Cell[], distance: (from: Cell, to: Cell) => number): Nearest {
  if (cells.length === 0) return (_, limit) => limit;
  const centre = cells[cells.length - 1];
  const others = cells.slice(0, -1).map((cell) => ({ cell, away: distance(centre, cell) }));
  const sorted = others.sort((one, other) => one.away - other.away).map(({ cell }) => cell);
  const half = sorted.length >> 1;
  const radius = others[half]?.away ?? 0;
  const inside = nearestAmong(sorted.slice(0, half), distance);
  const outside = nearestAmong(sorted.slice(half), distance);
  return (cell, limit) => {
    const away = distance(cell, centre);
    const least = (away < radius ? inside : outside)(cell, Math.min(limit, away));
    return Math.abs(away - radius) < least ? (away < radius ? outside : inside)(cell, least) : least;
  };
}
