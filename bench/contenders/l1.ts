import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import type { Contender, Finder } from "./contender.js";

/** l1-path-finder, which is 4-way only. */
export const l1: Contender = (map) => (): Finder<number[]> => {
  const planner = createPlanner(ndarray(map.data, [map.rows, map.columns]));
  return {
    search({ from, to }): number[] {
      const path: number[] = [];
      planner.search(from.row, from.column, to.row, to.column, path);
      return path;
    },
    positions: (path) => path.flatMap((row, index) => (index % 2 === 0 ? [{ row, column: path[index + 1] }] : [])),
  };
};
