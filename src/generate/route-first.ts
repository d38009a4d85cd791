/**
 * Makes a perfect maze of a given difficulty, by a method of Clew's own: it lays the route first, and then grows the
 * wrong turns off it. It tries several routes, fills in those that are long enough, and keeps the maze that best suits
 * the level. Larger mazes differ less from one another and get fewer tries, so time is linear in the cells.
 */

import { WORD_BITS } from "../grid/bit-grid.js";
import { IntList } from "../grid/collections.js";
import type { Graph } from "../grid/graph.js";
import type { Cell } from "../grid/position.js";
import type { BlankMaze } from "./blank-maze.js";
import { breadthFirstTree } from "./breadth-first-tree.js";
import { Carving } from "./carving.js";
import { DEEP, type Difficulty, levelOf } from "./levels.js";
import type { Random } from "./random.js";
import { windingRoute } from "./winding-route.js";
import { type BothWays, carveWrongTurns, type WrongTurn } from "./wrong-turns.js";

/** What a wrong turn gains by being deep, which is more than several shallow ones weigh. */
const DEEP_WEIGHT = 12;
const TRIES = { least: 3, most: 48, cellsInAll: 150_000 };

/** Carves a spanning tree of a blank maze, whose route and wrong turns suit a difficulty. */
export function routeFirst(blank: BlankMaze, difficulty: Difficulty, random: Random, isLogged = false): Carving {
  const { grid, start, goal } = blank;
  const cells = grid.open.reduce((count, directions) => count + Math.sign(directions), 0);
  const level = levelOf(difficulty, cells);
  const stepsLeft = { forwards: stepsTo(grid, goal.cell), backwards: stepsTo(grid, start.cell) };
  const tries = Math.min(TRIES.most, Math.max(TRIES.least, Math.floor(TRIES.cellsInAll / cells)));
  const routes = Array.from({ length: tries }, () => windingRoute(grid, blank, level.patchCells, random));
  const enough = Math.min(level.routeCells, Math.max(...routes.map((route) => route.length)));
  const mazes = routes
    .filter((route) => route.length >= enough)
    .map((route) => {
      const carving = new Carving(grid, isLogged ? new IntList() : undefined);
      const turns = carveWrongTurns(carving, route, { level, cells, stepsLeft }, random);
      return { carving, score: scoreTurns(turns) };
    })
    .sort((one, other) => one.score - other.score);
  return mazes[Math.round((mazes.length - 1) * level.rank)].carving;
}

/** For each cell, the fewest steps to one cell if there were no walls. */
function stepsTo(grid: Graph, target: Cell): Int32Array {
  const { order, parents } = breadthFirstTree(grid, [target]);
  const steps = new Int32Array(parents.length);
  for (const cell of order.subarray(1)) steps[cell] = steps[parents[cell]] + 1;
  return steps;
}

/**
 * Sums the wrong turns, each by its weight, and counts again those that someone who always heads for the
 * other end can expect to take. That solver starts from whichever end is easier.
 */
function scoreTurns(turns: readonly WrongTurn[]): number {
  const sum = (way: keyof BothWays<number>): number =>
    turns.reduce((total, { cells, appeal }) => total + weightOf(cells) * (1 + (appeal[way] + 1) / 2), 0);
  return Math.min(sum("forwards"), sum("backwards"));
}

/** It grows as the logarithm of the cells. Counting bits, unlike `Math.log2`, gives the same in every JavaScript engine. */
function weightOf(cells: number): number {
  return WORD_BITS - Math.clz32(cells) + (cells >= DEEP.cells ? DEEP_WEIGHT : 0);
}
