import EasyStar from "easystarjs";
import { type Contender, type Finder, nestedRows } from "./contender.js";

type Path = { x: number; y: number }[] | null;

/** easystarjs, run to the end in one call. It runs 4-way only, since with diagonals its routes are not shortest. */
export const easystar: Contender = (map) => {
  const matrix = nestedRows(map);
  return (): Finder<Path> => {
    const finder = new EasyStar.js();
    finder.setGrid(matrix);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    return {
      search({ from, to }): Path {
        let found: Path = null;
        finder.findPath(from.column, from.row, to.column, to.row, (path) => {
          found = path;
        });
        finder.calculate();
        return found;
      },
      positions: (path) => (path ?? []).map(({ x, y }) => ({ row: y, column: x })),
    };
  };
};
