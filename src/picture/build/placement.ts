import { hasBit } from "../../grid/bit-grid.js";
import { MazeError, quote } from "../../grid/errors.js";
import { type Maze, terrainOf } from "../../grid/maze.js";
import { isInside, type Position } from "../../grid/position.js";
import type { Terrain } from "../../grid/terrain.js";
import type { Route } from "../../queries/route.js";
import { distanceBetween, nearestWhere, type Pixel } from "../image/images.js";

/** A terrain, and where its cells are in the picture. */
export interface PlacedGrid {
  /** Whether its cells are the maze's own, or small blocks of pixels. */
  readonly kind: "cells" | "pixels";
  readonly terrain: Terrain;
  /** The middle of each column and each row. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
}

/** How a maze lies on the picture that it was read from. */
export interface PicturePlacement extends Omit<PlacedGrid, "terrain"> {
  /** The size of the picture. */
  readonly width: number;
  readonly height: number;
  /** The usual width of a corridor. */
  readonly corridor: number;
  /** Where a route that ends in one of these cells goes on to: out through an opening, or to a given pixel. */
  readonly tips: readonly { readonly cell: Position; readonly at: Pixel }[];
  /** The cells that the ends stand for, where those were given as pixels. */
  readonly given: PicturePlacement["tips"];
}

/** The placement is kept in the terrain, so that it survives a change of ends and being posted to a worker. */
export interface PlacedTerrain extends Terrain {
  readonly placement?: PicturePlacement;
}

/** How a maze lies on its picture, if it was read from one. */
export function placementOf(maze: Maze): PicturePlacement | undefined {
  return (terrainOf(maze) as PlacedTerrain).placement;
}

/**
 * A route through a maze that was read from a picture, as a line through that picture's pixels:
 * its ends and its turns, along the middle of the corridors.
 */
export function routePixels(maze: Maze, route: Route): Pixel[] {
  const { tips } = requirePlacement(maze);
  const waypoints = route?.waypoints;
  if (!Array.isArray(waypoints)) throw new MazeError("invalid-option", `${quote(route)} is not a route`);
  const tipOf = ({ row, column }: Position): Pixel[] =>
    tips.filter(({ cell }) => cell.row === row && cell.column === column).map(({ at }) => at);
  const line = [
    ...tipOf(waypoints[0]).slice(0, 1),
    ...waypoints.map((at) => pixelAt(maze, at)),
    ...tipOf(waypoints[waypoints.length - 1]).slice(-1),
  ];
  return line.filter(({ x, y }, index) => x !== line[index - 1]?.x || y !== line[index - 1]?.y);
}

/** The pixel in the middle of a cell. */
export function pixelAt(maze: Maze, { row, column }: Position): Pixel {
  const { xs, ys } = requirePlacement(maze);
  if (isInside(maze, row, column)) return { x: xs[column], y: ys[row] };
  throw new MazeError("outside", `${quote({ row, column })} is outside this maze; is the route from another?`);
}

/** The cell that a pixel stands for. From a margin, or a wall that is no tile, that is the nearest floor. */
export function positionAt(maze: Maze, at: Pixel): Position {
  const placement = requirePlacement(maze);
  const end = placement.given.find((given) => distanceBetween(given.at, at) === 0);
  return end?.cell ?? cellNear({ ...placement, terrain: maze.terrain }, at);
}

/** {@link positionAt}, before there is a maze. */
export function cellNear(grid: PlacedGrid, { x, y }: Pixel): Position {
  const { kind, terrain, xs, ys } = grid;
  const under = cellUnder(grid, { x, y });
  const isOnTile = kind === "cells" && terrain.style === "tiles" && covers(xs, x) && covers(ys, y);
  const isFloor = (at: Pixel): boolean => isInside(terrain, at.y, at.x) && hasBit(terrain.floor, at.y, at.x);
  const near = nearestWhere(under, isOnTile ? 0 : Math.max(xs.length, ys.length), isFloor) ?? under;
  return { row: near.y, column: near.x };
}

/** The cell nearest a pixel, floor or not, with its column as `x` and its row as `y`. */
export function cellUnder({ xs, ys }: PlacedGrid, { x, y }: Pixel): Pixel {
  return { x: nearestIndex(xs, x), y: nearestIndex(ys, y) };
}

function requirePlacement(maze: Maze): PicturePlacement {
  const placement = placementOf(maze);
  if (placement) return placement;
  throw new MazeError("invalid-option", "this maze has no pixels, because it was not read from a picture");
}

/** The column or row whose middle is nearest to a coordinate. */
export function nearestIndex(middles: Int32Array, at: number): number {
  return middles.reduce(
    (best, middle, index) => (Math.abs(middle - at) <= Math.abs(middles[best] - at) ? index : best),
    0,
  );
}

function covers(middles: Int32Array, at: number): boolean {
  const half = (middles[1] - middles[0]) / 2;
  return at >= middles[0] - half && at <= middles[middles.length - 1] + half;
}
