// The evidence in a grid's shape for a legend: a wall on the border, floor that hangs together, and ends that are free.
// A route alone never decides, since mazes with none are handed out on purpose.

import { type BitGrid, hasBit } from "../../grid/bit-grid.js";
import { COLUMN_STEP, ROW_STEP, STRAIGHT } from "../../grid/direction.js";
import { cellAt, isInside, type Position, positionOf } from "../../grid/position.js";
import { tileTerrain } from "../../grid/terrain.js";
import { type ComponentOf, connectedComponents } from "../../search/components.js";
import { isTable } from "../drawing/look-alikes.js";
import { border } from "../ends.js";
import { roleNamed, wallLikeness } from "./conventions.js";
import type { Legend } from "./legends.js";
import { type Charge, notAMaze, POINTS } from "./score.js";
import type { Table } from "./table.js";

/** The regions of a larger grid are not worked out. */
export const MOST_CELLS_SURVEYED = 100_000;

/** A wall may have gaps in this much of the border, or in two tiles. */
const MOST_GAPS = 0.1;
/** Corridors fill at least this much of the inside, and this much of them hangs together. */
const [LEAST_FLOOR, LEAST_JOINED] = [0.3, 0.75];
/** A smaller enclosure may be chance. */
const [SHORTEST_SIDE, FEWEST_CORRIDOR_TILES] = [5, 9];
/** The share of a grid that symbols with no known role may fill: where there are many such symbols, and where few. */
const MOST_UNKNOWN = { ofMany: 0.1, moreIfEnclosed: 0.08, ofFew: 0.3, few: 3 };
/** Up to this many gaps, marks, rows or stray lines are too few to be evidence. */
const FEW = 2;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\0-\x08\n-\x1f\x7f-\x9f\ufffd]/;

/** The first rows of a grid as they are written, and how many lines of words stand round it. */
interface Lines {
  readonly samples: readonly string[];
  readonly otherLines: number;
}

/** What a grid is like with some symbols as its walls. */
export interface Shape {
  /** The share of the floor that is in its largest region. */
  readonly joined: number;
  readonly regionOf: ComponentOf;
  /** Whether the wall is the whole border, but for a few gaps. */
  readonly holdsBorder: boolean;
  /** From 0 to 1: how surely that wall encloses corridors. */
  readonly enclosure: number;
}

/** Measures a grid with some symbols as its walls. */
export function shapeOf(table: Table, wall: readonly string[]): Shape {
  const total = (counts: Iterable<number>): number => [...counts].reduce((sum, count) => sum + count, 0);
  const walls = total(wall.map((symbol) => table.onBorder.get(symbol) ?? 0));
  // A mark may stand in the wall.
  const gaps = total(
    [...table.onBorder].flatMap(([symbol, count]) =>
      wall.includes(symbol) || table.count(symbol) <= FEW ? [] : [count],
    ),
  );
  const holdsBorder = walls > 2 * gaps && gaps <= Math.max(FEW, MOST_GAPS * walls);
  const floor = table.codes.length <= MOST_CELLS_SURVEYED ? table.cellsWithout(wall) : undefined;
  const regionOf = floor ? connectedComponents(tileTerrain(floor)) : (): number => 0;
  const joined = floor ? largestShare(floor, regionOf) : 1;
  const open = table.codes.length - total(wall.map((symbol) => table.count(symbol)));
  const hasCorridors =
    joined >= LEAST_JOINED &&
    open >= Math.max(FEWEST_CORRIDOR_TILES, LEAST_FLOOR * (table.rows - 2) * (table.columns - 2));
  const encloses =
    holdsBorder && table.onBorder.has(wall[0]) && hasCorridors && Math.min(table.rows, table.columns) >= SHORTEST_SIDE;
  // A ring of floor just inside the border may instead be an outer wall, with a margin round it.
  return {
    joined,
    regionOf,
    holdsBorder,
    enclosure: Number(encloses) / (encloses && hasInnerRing(table, wall) ? 2 : 1),
  };
}

/** The charges for a shape, with these ends. */
export function shapeCharges(
  table: Table,
  shape: Shape,
  { wall, others }: Legend,
  ends: readonly Position[],
): Charge[] {
  const isOpen = (row: number, column: number): boolean =>
    isInside(table, row, column) &&
    (!wall.includes(table.at({ row, column })) || others.includes(table.at({ row, column })));
  const onFloor = ends.filter(({ row, column }) => isOpen(row, column));
  const areFree = onFloor.every(({ row, column }) =>
    STRAIGHT.some((side) => isOpen(row + ROW_STEP[side], column + COLUMN_STEP[side])),
  );
  const [start, ...goals] = onFloor.map((at) => shape.regionOf(cellAt(table, at)));
  const points =
    (POINTS.floorInPieces * (1 - shape.joined) + POINTS.wallOnBorder * (Number(shape.holdsBorder) - 1)) /
      (ends.length > 0 ? 1 : 2) +
    POINTS.walledInEnd * Number(!areFree) +
    POINTS.endsApart * Number(goals.length > 0 && !goals.includes(start));
  return [
    { points: Math.min(points, POINTS.mostForShape) + POINTS.enclosure * shape.enclosure * (areFree ? 1 : 1 / 2) },
  ];
}

/** Words and tables have many symbols for their size, and none that fills a border or joins into corridors. */
export function notAMazeCharges(table: Table, shape: Shape, legend: Legend, lines: Lines): Charge[] {
  const { symbols, rows, columns } = table;
  const { wall, floor, start, goal } = legend;
  const { otherLines, samples } = lines;
  const isKnownWall =
    wall.length === 0 ? /^[ .0-]*$/.test(floor.join("")) : wallLikeness(wall[0]) > 0 || wall[0] === "0";
  const isSmall = Math.min(rows, columns) <= FEW;
  const isMark = (symbol: string): boolean =>
    isKnownWall && /^\w$/.test(symbol) && [...start, ...goal].includes(symbol);
  const isPlain = symbols.every((symbol) => wallLikeness(symbol) !== 0 || isMark(symbol));
  const isFragment = isSmall && (otherLines > rows + FEW || (!isPlain && (!isKnownWall || otherLines > 1)));
  const isMostlyNotes = !shape.holdsBorder && otherLines > rows + FEW + (isKnownWall ? rows : 0);
  const words = symbols.filter((symbol) => /[a-z]{2}/i.test(symbol) && !roleNamed(symbol));
  const isRuled = symbols.some(isRule) || (symbols.includes("|") && samples.some(isRule) && isTable(samples));
  const cause = [
    symbols.some((symbol) => NOT_TEXT.test(symbol)) && "it has characters that are not text; save it as UTF-8",
    words.length > (isSmall ? Number(isKnownWall) : FEW) && "it is a table of words",
    isRuled && !shape.enclosure && "it is a table",
    /^[{}()[\];]$/.test(wall[0] ?? "") && !shape.holdsBorder && "it looks like source code",
    isMostlyUnknown(table, shape, legend) &&
      `it has ${symbols.length} different symbols, and no wall and floor that are most of them`,
    isCode(table, samples) && "its lines are words in a code of two symbols",
    (isFragment || isMostlyNotes) && "it has no rows of wall and floor",
  ].find(Boolean);
  return cause ? [{ points: POINTS.notAMaze, fault: () => notAMaze(cause) }] : [];
}

function isRule(text: string): boolean {
  return /^\s*[-+=:]{3,}\s*$/.test(text);
}

function isMostlyUnknown(table: Table, shape: Shape, { others, wall, floor }: Legend): boolean {
  const unknown = others.reduce((sum, symbol) => sum + (symbol === " " ? 0 : table.count(symbol)), 0);
  const share = unknown / table.codes.length;
  if (others.length > MOST_UNKNOWN.few)
    return share > MOST_UNKNOWN.ofMany + MOST_UNKNOWN.moreIfEnclosed * shape.enclosure;
  const isDrawn = wallLikeness(wall[0] ?? "") > 0 || /^[ .·]$/.test(floor[0] ?? "");
  return share > MOST_UNKNOWN.ofFew && !isDrawn && !shape.holdsBorder;
}

/** As in Morse or bytes in binary: two symbols that are not surely walls, and single blanks that part them into words. */
function isCode({ symbols }: Table, samples: readonly string[]): boolean {
  const letters = symbols.filter((symbol) => symbol !== " ");
  const areWords =
    samples.some((sample) => /\S\S/.test(sample)) && samples.every((sample) => /^\S+(?: \S+)+$/.test(sample.trim()));
  return symbols.includes(" ") && letters.length === FEW && letters.every((one) => wallLikeness(one) <= 1) && areWords;
}

function hasInnerRing(table: Table, wall: readonly string[]): boolean {
  const ring = [...border({ rows: table.rows - 2, columns: table.columns - 2 })];
  const gaps = ring.filter(({ row, column }) => wall.includes(table.at({ row: row + 1, column: column + 1 })));
  return gaps.length <= Math.min(FEW, ring.length * MOST_GAPS);
}

function largestShare(floor: BitGrid, regionOf: ComponentOf): number {
  const sizes = new Map<number, number>();
  let all = 0;
  let largest = 0;
  for (let cell = 0; cell < floor.rows * floor.columns; cell++) {
    const { row, column } = positionOf(floor, cell);
    if (!hasBit(floor, row, column)) continue;
    const size = (sizes.get(regionOf(cell)) ?? 0) + 1;
    sizes.set(regionOf(cell), size);
    all++;
    largest = Math.max(largest, size);
  }
  return all === 0 ? 1 : largest / all;
}
