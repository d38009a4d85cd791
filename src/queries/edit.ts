import { DIRECTION_COUNT } from "../grid/direction.js";
import { locateItem } from "../grid/locate.js";
import { createMaze, type Maze, terrainOf } from "../grid/maze.js";
import { badOption, checkChoice, checkList, checkOptionNames } from "../grid/options.js";
import type { Cell, Position } from "../grid/position.js";
import { type SearchSpace, spaceOf } from "../grid/search-space.js";
import { checkRules } from "../grid/terrain.js";
import { type Changes, type DoorSide, MapEditor } from "../planner/map-editor.js";
import { type PositionPair, sidesBetween } from "./grid.js";
import { checkCost } from "./grid-cells.js";

/** A new cost for one cell: Infinity makes it a wall, and any other cost makes it floor. */
export interface Change {
  readonly at: Position;
  readonly cost: number;
}

/** Opens or closes the thin wall between two neighbours. */
export interface DoorChange {
  readonly between: PositionPair;
  readonly open: boolean;
}

/**
 * Makes a new maze with some cells or doors changed. The old one stays as it was.
 *
 * @example
 * const doorShut = edit(map, [{ at: door, cost: Infinity }]);
 */
export function edit(maze: Maze, changes: readonly (Change | DoorChange)[], options: Record<string, never> = {}): Maze {
  checkOptionNames(options, []);
  const space = spaceOf(terrainOf(maze));
  const checked = readChanges(space, changes);
  const editor = new MapEditor(space);
  editor.apply(checked);
  return createMaze(editor.space.terrain, { start: maze.start, goals: maze.goals });
}

/** Checks every change before any is made. Of two changes to one cell or door, the later wins. */
export function readChanges({ terrain, lattice }: SearchSpace, changes: readonly (Change | DoorChange)[]): Changes {
  const costs = new Map<Cell, number>();
  const sides = new Map<number, DoorSide>();
  for (const [index, change] of checkList("changes", changes).entries()) {
    const name = `changes[${index}]`;
    if (typeof change !== "object" || change === null)
      throw badOption(name, change, "{ at, cost } or { between, open }", "invalid-position");
    checkOptionNames(change, "between" in change ? ["between", "open"] : ["at", "cost"]);
    if (!("between" in change)) {
      costs.set(locateItem(lattice, "changes", index, change.at, ".at"), checkCost(`${name}.cost`, change.cost));
      continue;
    }
    const isOpen = checkChoice(`${name}.open`, change.open, [true, false]);
    for (const { cell, side } of sidesBetween(lattice, `${name}.between`, change.between).flat())
      sides.set(cell * DIRECTION_COUNT + side, { cell, side, isOpen });
  }
  const doors = [...sides.values()];
  // Some rules allow no thin walls at all.
  if (doors.some(({ isOpen }) => !isOpen)) checkRules({ ...terrain, walls: terrain.walls ?? new Uint8Array() });
  return { costs, doors };
}
