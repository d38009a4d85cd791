/** Carries the user's edits from one reading of a file to another. */

import { hasBit } from "../../src/grid/bit-grid.js";
import type { Direction } from "../../src/grid/direction.js";
import { createMaze } from "../../src/grid/maze.js";
import { type Cell, cellAt } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import { costToEnter, isSet, type Terrain } from "../../src/grid/terrain.js";
import type { Maze, Position } from "../../src/index.js";
import { nearestIndex, pixelAt, placementOf, positionAt } from "../../src/picture/build/placement.js";
import { areSamePlaces, startsOf } from "../model/places.js";
import type { Spot } from "../model/plane.js";
import { isWall, withWalls } from "../model/wall-editing.js";
import type { Edits } from "../model/work.js";

/** A new reading with the edits that still apply, and the names of those that do not. */
export function carryEdits(edits: Edits, onto: Maze): { maze: Maze; lost: string[] } {
  const { before, after } = edits;
  const changes = before.terrain === after.terrain ? { up: [], down: [] } : wallChanges(edits, onto);
  // An end may stand where a wall was erased, and no wall goes up on an end.
  const opened = withWalls(onto, changes?.down ?? [], false);
  const lost = changes ? [] : ["your changes to the walls"];
  const carryEnd = (name: string, placesOf: (maze: Maze) => readonly Position[]): readonly Position[] => {
    if (areSamePlaces(placesOf(before), placesOf(after))) return placesOf(onto);
    const places = placesOf(after).flatMap((at) => placeOn(opened, after, at) ?? []);
    if (places.length === 0) lost.push(name);
    return places.length > 0 ? places : placesOf(onto);
  };
  const [[start], goals] = [carryEnd("your start", startsOf), carryEnd("your goal", (maze) => maze.goals)];
  return { maze: withWalls(createMaze(opened.terrain, { start, goals }), changes?.up ?? [], true), lost };
}

function placeOn(onto: Maze, from: Maze, at: Position): Position | undefined {
  const isPicture = placementOf(onto) && placementOf(from);
  if (!isPicture && !haveSameCells(onto, from)) return undefined;
  const place = isPicture ? positionAt(onto, pixelAt(from, at)) : at;
  return hasBit(onto.terrain.floor, place.row, place.column) ? place : undefined;
}

/** The spots of a new reading where walls were put up and taken down, unless its cells are other ones. */
function wallChanges({ before, after }: Edits, onto: Maze): Record<"up" | "down", Spot[]> | undefined {
  const oldCellOf = correspondence(onto, before);
  if (!oldCellOf) return undefined;
  const changes: Record<"up" | "down", Spot[]> = { up: [], down: [] };
  const [lattice, was, is] = [latticeOf(onto.terrain), before.terrain, after.terrain];
  for (let cell = 0; cell < onto.rows * onto.columns; cell++) {
    const old = oldCellOf(cell);
    if (costOf(was, old) === costOf(is, old) && was.walls?.[old] === is.walls?.[old]) continue;
    const isChanged = (side: Direction): boolean =>
      isWall(before, { cell: old, side }) !== isWall(after, { cell: old, side });
    const sides = was.style === "tiles" ? lattice.sides(cell).slice(0, 1) : lattice.sides(cell).filter(isChanged);
    for (const side of sides) changes[isWall(after, { cell: old, side }) ? "up" : "down"].push({ cell, side });
  }
  return changes;
}

function costOf(terrain: Terrain, cell: Cell): number {
  return isSet(terrain.floor, cell) ? costToEnter(terrain, cell) : Infinity;
}

/** Finds the cell of an old reading that is in the same place as a cell of the new one. */
function correspondence(onto: Maze, from: Maze): ((cell: Cell) => Cell) | undefined {
  const [next, last] = [placementOf(onto), placementOf(from)];
  if (next?.kind !== "pixels" || last?.kind !== "pixels")
    return haveSameCells(onto, from) ? (cell): Cell => cell : undefined;
  const [rows, columns] = [next.ys.map((y) => nearestIndex(last.ys, y)), next.xs.map((x) => nearestIndex(last.xs, x))];
  return (cell) => cellAt(from, { row: rows[Math.floor(cell / onto.columns)], column: columns[cell % onto.columns] });
}

/** Whether two readings of a file have the same grid of cells. */
export function haveSameCells({ terrain: one }: Maze, { terrain: other }: Maze): boolean {
  return (["shape", "style", "rows", "columns"] as const).every((part) => one[part] === other[part]);
}
