import { grid, type Maze, type Position, prepare, solve } from "clew-maze";
import type { TileMap } from "../maps.js";
import { type Contender, type Finder, FOUR_WAY, type Ways } from "./contender.js";

/** `solve`, left to choose its search. */
export const clewSolve: Contender = (map, ways) => (): Finder<Position[]> => {
  const maze = gridOf(map, ways);
  return { search: (trip) => solve(maze, trip)?.waypoints ?? [], positions: (waypoints) => waypoints };
};

/** `prepare`, then the planner's `solve`. */
export const clewPrepared: Contender = (map, ways) => (): Finder<Position[]> => {
  const planner = prepare(gridOf(map, ways));
  return { search: (trip) => planner.solve(trip)?.waypoints ?? [], positions: (waypoints) => waypoints };
};

function gridOf(map: TileMap, ways: Ways): Maze {
  return grid(map, { diagonal: ways === FOUR_WAY ? "never" : "around-corners" });
}
