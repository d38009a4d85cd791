/**
 * The filled layers of a scene: solid tiles, and floor shaded by cost, by a heat map or by a search's progress. Each
 * row is run-length encoded into spans of one shade, in one pass over the cells in view.
 */

import { hasBit } from "../../grid/bit-grid.js";
import { IntList } from "../../grid/collections.js";
import { type Maze, terrainOf } from "../../grid/maze.js";
import type { Cell, Position } from "../../grid/position.js";
import type { Lattice } from "../../grid/shapes/lattice.js";
import { sideOf } from "../../grid/shapes/shapes.js";
import { cheapestCost, hasOneCost } from "../../grid/terrain.js";
import { type Colour, LIGHT } from "../palette.js";
import { coincide, type Layer, type PathSink, sweepBetween, traceArc } from "../vector-path.js";
import type { SceneContext } from "./context.js";
import { outline, pixelCorridor } from "./pixel-grid.js";

/** A cell's shade: 0 for none, or its colour's place in a list, counted from 1. */
export type ShadeOf = (cell: Cell, row: number, column: number) => number;

/** The solid walls of a tile maze. */
export function solidTiles(context: SceneContext): Layer[] {
  const { floor, style } = context.terrain;
  if (style !== "tiles") return [];
  const corridor = pixelCorridor(context.terrain);
  const trace = (sink: PathSink): void => {
    const isWithin = corridor === undefined ? undefined : outline(context.terrain, corridor);
    const isSolid: ShadeOf = (_, row, column) =>
      hasBit(floor, row, column) || isWithin?.(row, column) === false ? 0 : 1;
    eachSpan(context, isSolid, (_, first, count) => traceSpan(sink, context, first, count));
  };
  return [{ colour: context.palette.wall, trace }];
}

/** Floor that is shaded more deeply the more it costs. */
export function costShades(context: SceneContext): Layer[] {
  const shadeOf = costShadeOf(context);
  return shadeOf ? shadedCells(context, context.palette.costs, shadeOf) : [];
}

/** Each cell's place among a palette's `costs`, where they differ. The cheapest floor has none. */
function costShadeOf({ terrain, palette }: SceneContext): ShadeOf | undefined {
  if (!terrain.costs || hasOneCost(terrain) || pixelCorridor(terrain)) return undefined;
  const { levels, counts, levelOf } = terrain.costs;
  const least = cheapestCost(terrain);
  const most = levels.reduce((dearest, cost, level) => (counts[level] ? Math.max(dearest, cost) : dearest), least);
  const above = (cost: number): number => Math.log(cost) - Math.log(least);
  const shades = levels.map((cost) => Math.ceil((above(cost) / above(most)) * palette.costs.length));
  return (cell, row, column) => (hasBit(terrain.floor, row, column) ? shades[levelOf[cell]] : 0);
}

/** A layer for each colour that some cell in view has. */
export function shadedCells(context: SceneContext, colours: readonly Colour[], shadeOf: ShadeOf): Layer[] {
  const spans = colours.map(() => new IntList());
  eachSpan(context, shadeOf, (shade, first, count) => {
    spans[shade - 1].push(first);
    spans[shade - 1].push(count);
  });
  return spans.flatMap(({ items, length }, index) => {
    const trace = (sink: PathSink): void => {
      for (let span = 0; span < length; span += 2) traceSpan(sink, context, items[span], items[span + 1]);
    };
    return length > 0 ? [{ colour: colours[index], abuts: true, trace }] : [];
  });
}

/** Fills `count` cells of one row. Squares merge into one rectangle. */
function traceSpan(sink: PathSink, { terrain, lattice }: SceneContext, first: Cell, count: number): void {
  if (terrain.shape === "square") sink.rect(first % lattice.columns, lattice.rowOf(first), count, 1);
  else for (let cell = first; cell < first + count; cell++) traceOutline(sink, lattice, cell);
}

function eachSpan(
  context: SceneContext,
  shadeOf: ShadeOf,
  visit: (shade: number, first: Cell, count: number) => void,
): void {
  const { lattice, window } = context;
  for (let row = window.top; row < window.bottom; row++) {
    let end = window.right;
    while (end > window.left && !lattice.contains(row, end - 1)) end--;
    const rowStart = row * lattice.columns;
    let first = window.left;
    let shade = 0;
    for (let column = window.left; column <= end; column++) {
      const next = column < end ? shadeOf(rowStart + column, row, column) : 0;
      if (next === shade) continue;
      if (shade > 0) visit(shade, rowStart + first, column - first);
      first = column;
      shade = next;
    }
  }
}

function traceOutline(sink: PathSink, lattice: Lattice, cell: Cell): void {
  const sides = lattice.sides(cell).map((direction) => sideOf(lattice, cell, direction));
  let at = sides[0].from;
  sink.moveTo(at.x, at.y);
  for (const { from, to, around } of sides) {
    // Every arc is given clockwise, so a ring cell's inner one is met at its far end.
    const next = coincide(at, from) ? to : from;
    if (around) traceArc(sink, around, at, sweepBetween(around, at, next));
    else sink.lineTo(next.x, next.y);
    at = next;
  }
  sink.closePath();
}

/** The bits of a cell's state. */
export const STATE = { entered: 1, abandoned: 2 } as const;

/** Work in progress, at one moment. */
export interface Progress {
  /** For each cell, the bits of {@link STATE}. */
  readonly states: Uint8Array;
  /** The cells on a backtracking search's stack, from the start. Other work has none. */
  readonly stack: Int32Array;
  /** The cells where the work has just been. */
  readonly active: Int32Array;
  /** The goals and exits found so far. */
  readonly found: readonly Cell[];
  /** Of a search that leaps: the cells that it has leapt to, and in the same order the cells that it leapt from. */
  readonly leaps?: { readonly from: Int32Array; readonly to: Int32Array } | undefined;
}

/** The floor, shaded by how far the work has come, and still more deeply the more it costs. */
export function progressShades(context: SceneContext, { states, active }: Progress): Layer[] {
  const { palette } = context;
  const entered = [palette.entered, ...palette.enteredCosts];
  const costShade = costShadeOf(context);
  const shadeOf: ShadeOf = (cell, row, column) => {
    if (states[cell] === 0) return 0;
    return 1 + (states[cell] & STATE.abandoned ? entered.length : 0) + (costShade?.(cell, row, column) ?? 0);
  };
  const trace = (sink: PathSink): void => {
    for (const cell of active) traceSpan(sink, context, cell, 1);
  };
  const shades = shadedCells(context, [...entered, palette.abandoned, ...palette.abandonedCosts], shadeOf);
  return [...shades, { colour: palette.active, abuts: true, trace }];
}

/** A number for each position, such as `distances` gives. Infinity is left unshaded. */
export interface HeatField {
  at(position: Position): number;
}

/** For each cell, its shade in a palette's `heat`, counted from 1, or 0 where it has none. */
export function heatShades(maze: Maze, field: HeatField): Uint8Array {
  const { rows, columns, floor } = terrainOf(maze);
  // Reading the field twice spares a copy of it.
  const eachValue = (visit: (value: number, cell: number) => void): void => {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const value = hasBit(floor, row, column) ? field.at({ row, column }) : Infinity;
        if (Number.isFinite(value)) visit(Math.max(0, value), row * columns + column);
      }
    }
  };
  let most = Number.MIN_VALUE;
  eachValue((value) => {
    most = Math.max(most, value);
  });
  const shades = new Uint8Array(rows * columns);
  eachValue((value, cell) => {
    shades[cell] = 1 + Math.round((value / most) * (LIGHT.heat.length - 1));
  });
  return shades;
}
