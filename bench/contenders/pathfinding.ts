import PF from "pathfinding";
import { type Contender, type Finder, FOUR_WAY, nestedRows } from "./contender.js";

type Options = Pick<PF.FinderOptions, "diagonalMovement"> & { heuristic: (dx: number, dy: number) => number };

/** PathFinding.js's jump point finder. Its default heuristic overestimates diagonals, so it is given the octile one. */
export const pathfindingJumpPoint = contender((options) =>
  PF.JumpPointFinder(options as PF.JumpPointFinderBaseOptions),
);
/** PathFinding.js's A*. */
export const pathfindingAStar = contender((options) => new PF.AStarFinder(options));
/** PathFinding.js's breadth-first finder, which is its quickest in a perfect maze. */
export const pathfindingBreadthFirst = contender((options) => new PF.BreadthFirstFinder(options));

function contender(createFinder: (options: Options) => Pick<PF.Finder, "findPath">): Contender {
  return (map, ways) => {
    const matrix = nestedRows(map);
    return (): Finder<number[][]> => {
      const grid = new PF.Grid(matrix);
      const finder = createFinder(
        ways === FOUR_WAY
          ? { diagonalMovement: PF.DiagonalMovement.Never, heuristic: PF.Heuristic.manhattan }
          : { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile },
      );
      return {
        search: ({ from, to }) => finder.findPath(from.column, from.row, to.column, to.row, grid),
        positions: (path) => path.map(([column, row]) => ({ row, column })),
        reset: () => forgetSearch(grid, map.rows, map.columns),
      };
    };
  };
}

/** A search leaves its state on the grid's nodes, and would spoil the next one. */
function forgetSearch(grid: PF.Grid, rows: number, columns: number): void {
  const fresh = { g: 0, h: 0, f: 0, opened: false, closed: false, parent: null };
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const node = grid.getNodeAt(column, row);
      if ("opened" in node && node.opened) Object.assign(node, fresh);
    }
  }
}
