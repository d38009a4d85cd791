// Whole readings of a file: a layout, a legend and the ends, with all that they leave unexplained.

import { hasBit } from "../../grid/bit-grid.js";
import { MazeError, type Place } from "../../grid/errors.js";
import { createMaze, type Ends } from "../../grid/maze.js";
import { isSame, type Position } from "../../grid/position.js";
import { type Terrain, tileTerrain } from "../../grid/terrain.js";
import { border, cornerEnds, Marks, type MazeWithEnds, withEnds } from "../ends.js";
import type { ReadOptions } from "../format.js";
import { type BitMasks, readBitMasks } from "./bit-masks.js";
import type { Layout } from "./layouts.js";
import { type Legend, legendsOf } from "./legends.js";
import { type GridFacts, type Placement, placementsOf } from "./placements.js";
import { type Charge, POINTS, ranked, scoreOf } from "./score.js";
import { MOST_CELLS_SURVEYED, notAMazeCharges, type Shape, shapeCharges, shapeOf } from "./shape.js";
import { Table } from "./table.js";
import { unstatedEnds, withOnlyOpening } from "./unstated-ends.js";

/** One way to read a whole file. */
export interface WholeReading {
  readonly layout: Layout;
  readonly table: Table;
  readonly legend: Legend;
  /** Where each cell is a bit mask of its walls, and so has no legend. */
  readonly masks?: BitMasks;
  readonly placement: Placement;
  readonly charges: readonly Charge[];
}

/** Of a small file, at most so many layouts are read whole. */
const MOST_LAYOUTS_READ = 40;
/** So many rows show whether a grid is a ruled table, or words. */
const ROWS_SHOWN = 20;
/** Of the marks, so many are looked at as evidence. */
const MOST_ENDS_WEIGHED = 8;

/** Every reading of the best layouts, the best first. */
export function readingsOf(layouts: readonly Layout[], options: ReadOptions): WholeReading[] {
  const isLarge = ({ block }: Layout): boolean => block.rows * block.columns > MOST_CELLS_SURVEYED;
  let readings: WholeReading[] = [];
  for (const layout of layouts.slice(0, isLarge(layouts[0]) ? 1 : MOST_LAYOUTS_READ)) {
    // No legend can lower a layout's score by more than the points for an enclosure.
    const isHopeless =
      readings.length > 0 && scoreOf(layout.charges) + POINTS.enclosure >= scoreOf(readings[0].charges);
    if (isHopeless) break;
    if (layout === layouts[0] || !isLarge(layout)) readings = ranked([...readings, ...readingsIn(layout, options)]);
  }
  return readings;
}

function readingsIn(layout: Layout, options: ReadOptions): WholeReading[] {
  const table = new Table(layout.block, layout.numbers.size);
  const masks = (options.wall ?? options.floor) ? undefined : readBitMasks(table);
  if (masks) return maskReadings(layout, table, masks, options);
  const notes = [...layout.notes.above, ...layout.notes.below];
  const samples = Array.from(layout.block.lines.subarray(0, ROWS_SHOWN), (line) => layout.file.sampleOf(line));
  const otherLines = notes.filter(({ kind }) => kind !== "numbers").length;
  const shapes = new Map<string, Shape>();
  const faults = faultsIn(table, layout);
  const legends = legendsOf(table, notes, options);
  // The shape is evidence for the walls alone, so every legend is weighed with the likeliest marks.
  const likeliest = firstMarks(table, legends[0]);
  return legends.flatMap((legend) => {
    const wall = legend.wall.filter((symbol) => !legend.others.includes(symbol));
    const shape = shapes.get(wall.join()) ?? shapeOf(table, wall);
    shapes.set(wall.join(), shape);
    const marked = firstMarks(table, legend);
    const isFloor = (at: Position): boolean => !legend.wall.includes(table.at(at));
    const facts = { usualOrder: "rows-first", marked, hasMarkedStart: legend.start.length > 0, isFloor } as const;
    const refusals =
      (options.wall ?? options.floor) ? [] : notAMazeCharges(table, shape, legend, { otherLines, samples });
    const shaped = shapeCharges(table, shape, legend, likeliest);
    return placementsOf(layout.numbers, options, facts).map((placement) => {
      const ends = placement.counting ? placement.ends : marked;
      const own = [...shaped, { points: ends.length > 1 ? 0 : POINTS.noEnds }];
      const charges = [...refusals, ...layout.charges, ...faults, ...legend.charges, ...placement.charges, ...own];
      return { layout, table, legend, placement, charges };
    });
  });
}

/** Bit masks that all agree score as an enclosure does. No cell is a wall to show how the ends count, so they are x and y, from 0. */
function maskReadings(layout: Layout, table: Table, masks: BitMasks, options: ReadOptions): WholeReading[] {
  const legend = { wall: [], floor: [], start: [], goal: [], others: [], charges: [] };
  const facts: GridFacts = { usualOrder: "columns-first", marked: [], hasMarkedStart: false, isFloor: () => true };
  const [placement] = placementsOf({ ...layout.numbers, order: undefined }, options, facts);
  const charges = [...layout.charges, ...placement.charges, { points: POINTS.enclosure }];
  return [{ layout, table, legend, masks, placement, charges }];
}

/** What no legend can explain: a tab among characters, and among numbers a gap or a second kind of separator. */
function faultsIn(table: Table, { block, file }: Layout): Charge[] {
  const fault = (reason: string, place: Place | undefined, points: number = POINTS.raggedRow): Charge[] => [
    { points, fault: () => new MazeError("syntax", reason, place) },
  ];
  if (table.count("\t") > 0)
    return fault("this is a tab, which has no set width; use spaces", table.firstPlaceOf("\t"));
  const { separator } = block.cells;
  const other = separator === "," ? ";" : ",";
  const joined = table.symbols.find((symbol) => /^\d+[,;]\d+$/.test(symbol));
  const line = joined && /[,;]/.test(separator ?? "") && table.firstPlaceOf(joined)?.line;
  if (line) {
    const place = { line, column: file.bytesOf(line - file.numberOf(0)).indexOf(other.charCodeAt(0)) + 1 };
    // The joined values are charged for already.
    return fault(`"${other}" is a second kind of separator; use commas or semicolons, not both`, place, 0);
  }
  const isAmongNumbers = [..." 01"].every((symbol) => table.count(symbol) > 0) && separator !== "";
  return isAmongNumbers ? fault("a number is missing here; fill the empty cell", table.firstPlaceOf(" ")) : [];
}

function firstMarks(table: Table, { start, goal }: Legend): Position[] {
  const marked: Position[] = [];
  for (const symbol of new Set([...start, ...goal])) {
    for (const at of table.positionsOf(symbol)) if (marked.push(at) >= MOST_ENDS_WEIGHED) break;
  }
  return marked;
}

/** Whether a reading's wall and floor are numbers. */
export function isMatrix({ legend: { wall, floor }, masks }: WholeReading): boolean {
  return masks !== undefined || [...wall.slice(0, 1), ...floor.slice(0, 1)].every((symbol) => /\d/.test(symbol));
}

/** The maze that a reading gives. */
export function mazeOf(reading: WholeReading): MazeWithEnds {
  const { table, legend, masks, placement } = reading;
  const [start, goal] = placement.ends;
  if (masks) return withEnds(masks.terrain, start && { start, goals: placement.ends.slice(1) }, cornerEnds(table));
  const terrain = tileTerrain(table.cellsWithout(legend.wall));
  if (goal) return withEnds(terrain, { start, goals: [goal] });
  const marked = markedEnds(table, legend);
  if (start) return withEnds(terrain, { start, goals: goalsFrom(start, terrain, marked) });
  if (marked) return withEnds(terrain, withOnlyOpening(terrain, marked));
  const isStanford = table.symbols.every((symbol) => "@-".includes(symbol)) && table.count("-") > 0;
  return asPointedTo(unstatedEnds(terrain, isMatrix(reading) || isStanford), reading);
}

function markedEnds(table: Table, { start, goal }: Legend): Ends | undefined {
  const marks = new Marks();
  const inOrder = (symbols: readonly string[]): Position[] =>
    symbols
      .flatMap((symbol) => [...table.positionsOf(symbol)])
      .sort((one, other) => one.row - other.row || one.column - other.column);
  const isOneSymbol = start.length > 0 && start[0] === goal[0];
  for (const at of inOrder(start).slice(0, isOneSymbol ? 1 : undefined))
    marks.addStart(at, table.placeOf(at) ?? { line: 1 });
  for (const at of inOrder(goal).slice(Number(isOneSymbol))) marks.addGoal(at, table.placeOf(at) ?? { line: 1 });
  return marks.found();
}

/** Where only the start is stated, the goals are the marked ones, or else the other floor on the border. */
function goalsFrom(start: Position, { floor }: Terrain, marked: Ends | undefined): Position[] {
  const goals = marked?.goals?.filter((at) => !isSame(at, start)) ?? [];
  return goals.length > 0
    ? goals
    : [...border(floor)].filter((at) => hasBit(floor, at.row, at.column) && !isSame(at, start));
}

/** A word such as START or EXIT says which of two openings is which. */
function asPointedTo(found: MazeWithEnds, { layout, table }: WholeReading): MazeWithEnds {
  const { start, goals, terrain } = found.maze;
  const distance = (at: Position, { line, column }: { line: number; column: number }): number =>
    Math.hypot((table.placeOf(at)?.line ?? line) - line, (table.placeOf(at)?.column ?? column) - column);
  const isSwapped = layout.pointers.some(
    (word) => start && goals.length > 0 && distance(start, word) < distance(goals[0], word) === (word.role === "goal"),
  );
  return isSwapped && start ? { ...found, maze: createMaze(terrain, { start: goals[0], goals: [start] }) } : found;
}
