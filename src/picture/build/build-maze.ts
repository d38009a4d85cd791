/**
 * Turns the best hypothesis into a maze: its own cells where a grid fits, and otherwise a fine grid of small blocks of
 * pixels. Then it finds the cells that the ends stand for.
 */

import { clearBit, copyBits, hasBit } from "../../grid/bit-grid.js";
import { DOWN, hasDirection, RIGHT, STRAIGHT } from "../../grid/direction.js";
import { isOpening } from "../../grid/exits.js";
import { createMaze, type Maze } from "../../grid/maze.js";
import { type Cell, cellAt, isInside, NO_CELL, type Position, positionOf } from "../../grid/position.js";
import { latticeOf } from "../../grid/search-space.js";
import { isSet, type Terrain } from "../../grid/terrain.js";
import { connectedComponents } from "../../search/components.js";
import { listOf } from "../decide/choose-ends.js";
import type { Hypothesis } from "../decide/rules.js";
import { longerSide, middleOf } from "../image/hull.js";
import { distanceBetween, FOREGROUND, nearestWhere, type Pixel, type Plane } from "../image/images.js";
import type { ColourMark } from "../measure/colour-marks.js";
import { isOnFloor } from "../measure/layout.js";
import { FINE_GRID, GRID } from "../thresholds.js";
import { blockSizeFor, fineGrid } from "./fine-grid.js";
import { squareGrids } from "./grid-fit.js";
import { cellNear, cellUnder, type PicturePlacement, type PlacedGrid, type PlacedTerrain } from "./placement.js";

/** Makes the maze that was seen: of its own cells where they can be recovered, and otherwise of its pixels. */
export function buildMaze(hypothesis: Hypothesis): Maze {
  const cells = recoverCells(hypothesis);
  if (cells) return placed(cells, hypothesis);
  // Large blocks can close a narrow passage that is open in the pixels.
  for (let block = blockSizeFor(hypothesis); ; block >>= 1) {
    const maze = placed(fineGrid(hypothesis, block), hypothesis);
    if (block === 1 || !hypothesis.isSolvable || joinsEnds(maze)) return maze;
  }
}

function placed(grid: PlacedGrid, hypothesis: Hypothesis): Maze {
  const { ends, binary, widths } = hypothesis;
  const { kind, xs, ys } = grid;
  const { width, height } = binary;
  const cellOf = (end: Pixel): Position => cellOfEnd(grid, hypothesis, end);
  const meant = listOf(hypothesis.meant);
  const given = listOf(hypothesis.given).map((at, index) => ({ cell: cellOf(meant[index]), at }));
  const placement = { given, kind, xs, ys, width, height, corridor: widths.corridor, tips: tipsOf(grid, hypothesis) };
  const terrain: PlacedTerrain = { ...grid.terrain, placement };
  return createMaze(terrain, { start: ends.start && cellOf(ends.start), goals: ends.goals.map(cellOf) });
}

/**
 * A given end may be on a wall, in a doorway or just outside. The nearest floor is then often a sliver, or behind a
 * wall, so it stands for the nearest corridor that it can see, or else the nearest that it cannot.
 */
function cellOfEnd(grid: PlacedGrid, hypothesis: Hypothesis, end: Pixel): Position {
  const { given, binary, widths } = hypothesis;
  const { terrain, xs, ys } = grid;
  const { costs } = terrain;
  if (
    !costs ||
    hypothesis.openings.includes(end) ||
    (hypothesis.ends.source !== "given" && !listOf(given).includes(end))
  )
    return cellNear(grid, end);
  const isRoomy = ({ x, y }: Pixel): boolean =>
    isInside(terrain, y, x) &&
    costs.levels[costs.levelOf[y * xs.length + x]] < FINE_GRID.crackCost &&
    isOnFloor(hypothesis, { x: xs[x], y: ys[y] });
  const isInSight = (at: Pixel): boolean => isRoomy(at) && hasLineOfSight(binary, end, { x: xs[at.x], y: ys[at.y] });
  const under = cellUnder(grid, end);
  const reach = (GRID.pointingReach * widths.corridor) / (xs[1] - xs[0]);
  const near = nearestWhere(under, reach, isInSight) ?? nearestWhere(under, reach, isRoomy);
  return near ? { row: near.y, column: near.x } : cellNear(grid, end);
}

function tipsOf(grid: PlacedGrid, hypothesis: Hypothesis): PicturePlacement["tips"] {
  const { ends, openings, binary } = hypothesis;
  const isCells = grid.kind === "cells";
  return listOf(ends).flatMap((end) => {
    const cell = cellOfEnd(grid, hypothesis, end);
    const middle = { x: grid.xs[cell.column], y: grid.ys[cell.row] };
    const isOpening = openings.includes(end);
    if (isCells && !isOpening && ends.source !== "given") return [];
    const at = isCells && isOpening ? alignedWith(middle, end) : end;
    return hasLineOfSight(binary, middle, at) ? [{ cell, at }] : [];
  });
}

function alignedWith(from: Pixel, to: Pixel): Pixel {
  return Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
}

/** Whether a straight line touches no foreground, however it is rounded. */
export function hasLineOfSight({ width, values }: Plane, from: Pixel, to: Pixel): boolean {
  const steps = Math.ceil(2 * distanceBetween(from, to));
  for (let step = 1; step <= steps; step++) {
    const x = from.x + ((to.x - from.x) * step) / steps;
    const y = from.y + ((to.y - from.y) * step) / steps;
    const rows = [Math.floor(y) * width, Math.ceil(y) * width];
    if (rows.some((row) => values[row + Math.floor(x)] === FOREGROUND || values[row + Math.ceil(x)] === FOREGROUND))
      return false;
  }
  return true;
}

function joinsEnds(maze: Maze): boolean {
  const regionOf = connectedComponents(maze.terrain);
  const { start, goals } = maze;
  return goals.some((goal) => start && regionOf(cellAt(maze, goal)) === regionOf(cellAt(maze, start)));
}

/**
 * The cells of a regular square maze, or nothing where it is not one. Several grids can explain a maze with few
 * walls; the coarsest is taken that keeps the ends apart, and if possible has each mark in the middle of a cell.
 */
function recoverCells(hypothesis: Hypothesis): PlacedGrid | undefined {
  const endsOn = (grid: PlacedGrid): Position[] => listOf(hypothesis.ends).map((end) => cellNear(grid, end));
  let chosen: PlacedGrid | undefined;
  for (const grid of squareGrids(hypothesis)) {
    if (!hypothesis.given.start && hypothesis.given.goals.length === 0 && !suitsEnds(grid, endsOn(grid))) continue;
    const isEvident = !chosen && grid.xs.length * grid.ys.length >= GRID.evidentCells;
    const isRight = isEvident || hypothesis.marks.flat().every((mark) => isInMiddleOfCell(grid, mark));
    if (isRight || !chosen) chosen = grid;
    if (isRight) break;
  }
  return chosen && { ...chosen, terrain: withoutBlanks(chosen.terrain, endsOn(chosen)) };
}

function suitsEnds({ terrain }: PlacedGrid, ends: readonly Position[]): boolean {
  const [start, ...goals] = ends.map((end) => cellAt(terrain, end));
  return !goals.includes(start) && ends.every(({ row, column }) => hasBit(terrain.floor, row, column));
}

function isInMiddleOfCell(grid: PlacedGrid, mark: ColourMark): boolean {
  const at = middleOf(mark);
  const { row, column } = cellNear(grid, at);
  return distanceBetween(at, { x: grid.xs[column], y: grid.ys[row] }) <= 1 + GRID.offCentre * longerSide(mark);
}

/** What is known of a region, as bits. */
const HAS_WALL_WITHIN = 1;
const IS_OPEN = 2;

/**
 * Leaves out the cells of a shaped maze that are only blank paper: a hole in it, or a notch in its side.
 * Such a region has no end and no wall within it, and is open: to the outside, or over a square of four cells.
 */
function withoutBlanks(terrain: Terrain, ends: readonly Position[]): Terrain {
  const { walls, columns } = terrain;
  const isShaped = walls?.some((_, cell) => !isSet(terrain.floor, cell));
  if (!walls || !isShaped) return terrain;
  const lattice = latticeOf(terrain);
  const regionOf = connectedComponents(terrain);
  const facts = new Uint8Array(walls.length);
  const isClear = (cell: Cell, side: number): boolean => !hasDirection(walls[cell], side);
  for (let cell = 0; cell < walls.length; cell++) {
    if (!isSet(terrain.floor, cell)) continue;
    const region = regionOf(cell);
    for (const side of STRAIGHT) {
      const next = lattice.neighbour(cell, side);
      if (isOpening(terrain, lattice, cell, side)) facts[region] |= IS_OPEN;
      else if (!isClear(cell, side) && next !== NO_CELL && regionOf(next) === region) facts[region] |= HAS_WALL_WITHIN;
    }
    const isSquare =
      isClear(cell, RIGHT) && isClear(cell, DOWN) && isClear(cell + 1, DOWN) && isClear(cell + columns, RIGHT);
    if (isSquare) facts[region] |= IS_OPEN;
  }
  for (const end of ends) facts[regionOf(cellAt(terrain, end))] = 0;
  const floor = copyBits(terrain.floor);
  for (let cell = 0; cell < walls.length; cell++) {
    const { row, column } = positionOf(terrain, cell);
    if (facts[regionOf(cell)] === IS_OPEN) clearBit(floor, row, column);
  }
  return { ...terrain, floor };
}
