/**
 * Makes a perfect maze of a given difficulty, by a method of Clew's own: it lays the route first, and then grows the
 * wrong turns off it. It does so several times, and keeps the maze that best suits the level. Larger mazes differ less
 * from one another and get fewer tries, so time is linear in the cells.
 */

import { IntList } from "../grid/collections.js";
import type { Graph } from "../grid/graph.js";
import type { Cell } from "../grid/position.js";
import type { BlankMaze } from "./blank-maze.js";
import { breadthFirstTree } from "./breadth-first-tree.js";
import { Carving } from "./carving.js";
import { type Difficulty, type Level, levelOf } from "./levels.js";
import type { Random } from "./random.js";
import { windingRoute } from "./winding-route.js";
import { type BothWays, carveWrongTurns, type WrongTurn } from "./wrong-turns.js";

const TRIES = { least: 3, most: 32, cellsInAll: 100_000 };

/** Carves a spanning tree of a blank maze, whose route and wrong turns suit a difficulty. */
export function routeFirst(blank: BlankMaze, difficulty: Difficulty, random: Random, isLogged = false): Carving {
  const { grid, start, goal } = blank;
  const cells = grid.open.reduce((count, directions) => count + Math.sign(directions), 0);
  const level = levelOf(difficulty, cells);
  const stepsLeft = { forwards: stepsTo(grid, goal.cell), backwards: stepsTo(grid, start.cell) };
  const length = Math.min(TRIES.most, Math.max(TRIES.least, Math.floor(TRIES.cellsInAll / cells)));
  const tries = Array.from({ length }, () => {
    const carving = new Carving(grid, isLogged ? new IntList() : undefined);
    const route = windingRoute(grid, blank, level.patchCells, random);
    const turns = carveWrongTurns(carving, route, { level, cells, stepsLeft }, random);
    return { carving, routeScore: Math.min(route.length, level.routeCells), turnScore: scoreTurns(turns, level) };
  });
  tries.sort((one, other) => one.routeScore - other.routeScore || one.turnScore - other.turnScore);
  return tries[Math.round((length - 1) * level.rank)].carving;
}

/** For each cell, the fewest steps to one cell if there were no walls. */
function stepsTo(grid: Graph, target: Cell): Int32Array {
  const { order, parents } = breadthFirstTree(grid, [target]);
  const steps = new Int32Array(parents.length);
  for (const cell of order.subarray(1)) steps[cell] = steps[parents[cell]] + 1;
  return steps;
}

/**
 * Counts the deep wrong turns, and adds those that someone who always heads for the other end can expect to take.
 * That solver starts from whichever end is easier.
 */
function scoreTurns(turns: readonly WrongTurn[], { deepCells }: Level): number {
  const deep = turns.filter(({ cells }) => cells >= deepCells);
  const taken = (way: keyof BothWays<number>): number =>
    deep.reduce((sum, { appeal }) => sum + (appeal[way] + 1) / 2, 0);
  return deep.length + Math.min(taken("forwards"), taken("backwards"));
}
