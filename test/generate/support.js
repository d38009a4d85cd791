import { isFloor, neighbours, solve } from "../../src/index.js";

export const SHAPES = ["square", "hex", "triangle", "circle"];
export const ANY_SHAPE = ["backtracker", "wilson", "kruskal", "prim"];
export const ALGORITHMS = [...ANY_SHAPE, "eller", "division"];

/** A position as text. */
export const key = ({ row, column }) => `${row},${column}`;

/** Every floor position, in reading order. */
export function cellsOf(maze) {
  const isThere = (at) => {
    try {
      return isFloor(maze, at);
    } catch (error) {
      if (error.code === "outside") return false;
      throw error;
    }
  };
  const rows = Array.from({ length: maze.rows }, (_, row) => row);
  return rows.flatMap((row) => Array.from({ length: maze.columns }, (_, column) => ({ row, column }))).filter(isThere);
}

/** Every passage once, as sorted text. */
export function passagesOf(maze) {
  const both = cellsOf(maze).flatMap((at) => neighbours(maze, at).map((next) => [key(at), key(next)].sort().join("-")));
  return [...new Set(both)].sort();
}

/** How many cells can be reached from one. */
export function reach(maze, from) {
  const seen = new Map([[key(from), from]]);
  for (const at of seen.values()) for (const next of neighbours(maze, at)) seen.set(key(next), next);
  return seen.size;
}

/**
 * A perfect maze's route in cells, its wrong turns that lead to ten cells or more, and how many of those start off
 * nearer to the goal than the route does, as the crow flies. `from` and `to` may swap the ends.
 */
export function wrongTurnsOf(maze, from = maze.start, to = maze.goals[0]) {
  const { path } = solve(maze, { from, to });
  const onRoute = new Set(path.map(key));
  const cellsBeyond = (first) => {
    const seen = new Map([[key(first), first]]);
    for (const at of seen.values()) {
      for (const next of neighbours(maze, at)) if (!onRoute.has(key(next))) seen.set(key(next), next);
    }
    return seen.size;
  };
  const distance = ({ row, column }) => Math.hypot(row - to.row, column - to.column);
  const turns = path.slice(0, -1).flatMap((at, index) =>
    neighbours(maze, at)
      .filter((first) => !onRoute.has(key(first)) && cellsBeyond(first) >= 10)
      .map((first) => distance(first) < distance(path[index + 1])),
  );
  return { route: path.length, deep: turns.length, tempting: turns.filter(Boolean).length };
}

/** A maze's floor as the text of a mask. */
export function outlineOf(maze) {
  const rows = Array.from({ length: maze.rows }, () => Array(maze.columns).fill("#"));
  for (const { row, column } of cellsOf(maze)) rows[row][column] = ".";
  return rows.map((row) => row.join(""));
}
