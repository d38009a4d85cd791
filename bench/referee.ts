import type { Position } from "clew-maze";
import { FOUR_WAY, type Ways } from "./contenders/contender.js";
import { canStep } from "./contenders/plain.js";
import type { TileMap, Trip } from "./maps.js";

/** Walks an answer a step at a time and returns its cost: Infinity for no route, and NaN for an illegal one. */
export function walkedCost(map: TileMap, ways: Ways, trip: Trip, positions: readonly Position[]): number {
  let { row, column } = trip.from;
  let cost = 0;
  for (const next of positions) {
    while (row !== next.row || column !== next.column) {
      const [down, right] = [Math.sign(next.row - row), Math.sign(next.column - column)];
      const isDiagonal = down !== 0 && right !== 0;
      if ((isDiagonal && ways === FOUR_WAY) || !canStep(map, row, column, down, right)) return Number.NaN;
      row += down;
      column += right;
      cost += isDiagonal ? Math.SQRT2 : 1;
    }
  }
  if (row === trip.to.row && column === trip.to.column) return cost;
  return positions.length === 0 ? Infinity : Number.NaN;
}
