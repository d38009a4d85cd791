import { distance } from "../../src/draw/vector-path.js";
import { hasDirection } from "../../src/grid/direction.js";
import { allEnds, createMaze } from "../../src/grid/maze.js";
import { cellAt, isInside, NO_CELL, positionOf } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { cheapestCost, costToEnter, isSet } from "../../src/grid/terrain.js";
import { edit, type Maze } from "../../src/index.js";
import { placementOf } from "../../src/picture/build/placement.js";
import { middleOf, type Spot, spotNear } from "./plane.js";

const SAMPLES_PER_UNIT = 5;
/** A stroke takes a thin wall only this near its middle, so that it passes a corner without taking the others. */
const WALL_REACH = 0.34;
/** Further than these from a cell's centre, a point is off the maze. */
const CELL_REACH = { lines: 1.1, tiles: 0.71 };

/** Whether there is a wall at a spot: its tile, or the thin wall on its side. */
export function isWall({ terrain }: Maze, { cell, side }: Spot): boolean {
  return terrain.style === "tiles" ? !isSet(terrain.floor, cell) : hasDirection(terrain.walls?.[cell] ?? 0, side);
}

/** The spot that a click on a point means, unless it is off the maze. */
export function spotUnder(maze: Maze, point: Point): Spot | undefined {
  const spot = spotNear(maze, point);
  const centre = latticeOf(maze.terrain).centre(spot.cell);
  return distance(point, centre) <= CELL_REACH[maze.terrain.style] ? spot : undefined;
}

/** The spots that a straight stroke passes over. */
export function spotsAlong(maze: Maze, from: Point, to: Point): Spot[] {
  const lattice = latticeOf(maze.terrain);
  const count = Math.ceil(distance(from, to) * SAMPLES_PER_UNIT);
  return Array.from({ length: count }, (_, sample) => (sample + 1) / count).flatMap((share) => {
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const spot = spotUnder(maze, point);
    if (!spot) return [];
    return maze.terrain.style === "tiles" || distance(point, middleOf(lattice, spot)) <= WALL_REACH ? [spot] : [];
  });
}

/** The spots that a tool covers. A photo's tiles are too fine to hit, so there it is half a corridor wide. */
export function spotsUnderBrush(maze: Maze, spots: readonly Spot[]): readonly Spot[] {
  const reach = halfCorridorOf(maze) >> 1;
  if (reach === 0) return spots;
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const cells = [...new Set(spots.map(({ cell }) => cell))].flatMap((cell) => {
    const { row, column } = positionOf(maze, cell);
    const around = offsets.flatMap((down) => offsets.map((across) => ({ row: row + down, column: column + across })));
    return around.filter((at) => isInside(maze, at.row, at.column)).map((at) => cellAt(maze, at));
  });
  return [...new Set(cells)].map((cell) => ({ ...spots[0], cell }));
}

/** How many of a photo's fine tiles make half a corridor. In any other maze, a corridor is one cell. */
export function halfCorridorOf(maze: Maze): number {
  const placement = placementOf(maze);
  if (placement?.kind !== "pixels") return 1;
  return Math.floor(placement.corridor / 2 / (placement.xs[1] - placement.xs[0])) || 1;
}

/** The maze with walls put up or taken down at some spots. Where that changes nothing, it is the same maze. */
export function withWalls(maze: Maze, spots: readonly Spot[], isUp: boolean): Maze {
  return maze.terrain.style === "tiles" ? withTiles(maze, spots, isUp) : withThinWalls(maze, spots, isUp);
}

function withTiles(maze: Maze, spots: readonly Spot[], isUp: boolean): Maze {
  const ends = allEnds(maze).map((end) => cellAt(maze, end));
  const cheapest = cheapestCost(maze.terrain);
  const cost = isUp ? Infinity : Number.isFinite(cheapest) ? cheapest : 1;
  // A photo's floor costs so much beside a wall that no route would take a gap, unless that is erased too.
  const erasesCosts = !isUp && placementOf(maze)?.kind === "pixels";
  const differs = (spot: Spot): boolean =>
    isWall(maze, spot) !== isUp || (erasesCosts && costToEnter(maze.terrain, spot.cell) > cost);
  const changes = spots
    .filter((spot) => differs(spot) && !(isUp && ends.includes(spot.cell)))
    .map(({ cell }) => ({ at: positionOf(maze, cell), cost }));
  return changes.length > 0 ? edit(maze, changes) : maze;
}

function withThinWalls(maze: Maze, spots: readonly Spot[], isUp: boolean): Maze {
  const { terrain } = maze;
  const lattice = latticeOf(terrain);
  const bothFaces = spots.flatMap(({ cell, side }) => [
    { cell, side },
    { cell: lattice.neighbour(cell, side), side: lattice.wayBack(cell, side) },
  ]);
  const faces = bothFaces.filter(({ cell }) => cell !== NO_CELL && isSet(terrain.floor, cell));
  if (faces.every((face) => isWall(maze, face) === isUp)) return maze;
  const walls = terrain.walls?.slice() ?? new Uint8Array(maze.rows * maze.columns);
  for (const { cell, side } of faces) walls[cell] = isUp ? walls[cell] | (1 << side) : walls[cell] & ~(1 << side);
  return createMaze({ ...terrain, walls }, { start: maze.start, goals: maze.goals });
}
