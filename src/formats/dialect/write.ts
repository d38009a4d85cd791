// Writes a maze in a dialect.

import { hasBit } from "../../grid/bit-grid.js";
import { hasDirection } from "../../grid/direction.js";
import type { Maze } from "../../grid/maze.js";
import { cellAt, describeSize, isSame, type Position } from "../../grid/position.js";
import { cornerEnds, hasEnds, haveSameEnds, headerEnds, markableEnds } from "../ends.js";
import type { Format, Warn } from "../format.js";
import { headerLines } from "../text/header.js";
import { cannotHold, wallsOf } from "../thin-walls.js";
import type { Dialect, Template } from "./dialect.js";
import type { Field } from "./numbers.js";
import { unstatedEnds, withOnlyOpening } from "./unstated-ends.js";

/** A dialect as a format to write in. */
export function formatOf(dialect: Dialect): Omit<Format, "read"> {
  const hasOneGoal = hasField(dialect, "goalRow") || dialect.symbols.start === dialect.symbols.goal;
  return { style: dialect.masks ? "lines" : "tiles", hasOneGoal, write: (maze, warn) => write(maze, dialect, warn) };
}

/** Whether a dialect's header or footer has a number. */
export function hasField({ above, below }: Dialect, wanted: Field): boolean {
  return [...above, ...below].flat().some((part) => typeof part !== "string" && part.field === wanted);
}

/** Which ends a dialect gives, by a mark or by numbers. */
export function statedEnds(dialect: Dialect): Record<"hasStart" | "hasGoal", boolean> {
  return {
    hasStart: dialect.symbols.start !== undefined || hasField(dialect, "startRow"),
    hasGoal: dialect.symbols.goal !== undefined || hasField(dialect, "goalRow"),
  };
}

function write(given: Maze, dialect: Dialect, warn: Warn): Iterable<string> {
  if (hasField(dialect, "side") && given.rows !== given.columns)
    throw cannotHold(`${describeSize(given)}, since its one size number makes a square`);
  const { symbols, impliedEnds, masks } = dialect;
  const maze = hasField(dialect, "startRow") ? headerEnds(given, warn) : given;
  const marked = hasField(dialect, "goalRow") && !symbols.start && !symbols.goal ? maze : markableEnds(maze, warn);
  const [above, below] = [dialect.above, dialect.below].map((lines) =>
    lines.map((line) => filled(line, maze, dialect)),
  );
  if (!hasEnds(maze) || keepsEnds(maze, dialect)) return linesOf(above, marked, dialect, below);
  const { hasStart, hasGoal } = statedEnds(dialect);
  const addsHeader = !hasStart && !hasGoal && !masks;
  const outcome = addsHeader ? "a header is added for them" : "they are not all kept";
  const implied = impliedEnds === "none" ? "not given" : `its ${impliedEnds}`;
  warn(`this spelling cannot give these ends, so ${outcome}; the sample's ends are ${implied}`);
  return linesOf(addsHeader ? headerLines(headerEnds(maze, warn)) : above, marked, dialect, below);
}

/** Whether the ends that a dialect does not state are where a reader would take them to be. */
function keepsEnds(maze: Maze, dialect: Dialect): boolean {
  const { hasStart, hasGoal } = statedEnds(dialect);
  if (hasStart && hasGoal) return true;
  if (dialect.masks) return haveSameEnds(maze, cornerEnds(maze));
  if (!hasStart && !hasGoal) return haveSameEnds(maze, unstatedEnds(maze.terrain, true).maze);
  return haveSameEnds(maze, withOnlyOpening(maze.terrain, hasStart ? { start: maze.start } : { goals: maze.goals }));
}

function filled(template: Template, { rows, columns, start, goals: [goal] }: Maze, { base }: Dialect): string {
  const values: Record<Field, number> = {
    cases: 1,
    rows,
    columns,
    side: rows,
    cellRows: (rows - 1) >> 1,
    cellColumns: (columns - 1) >> 1,
    startRow: base + (start?.row ?? 0),
    startColumn: base + (start?.column ?? 0),
    goalRow: base + (goal?.row ?? 0),
    goalColumn: base + (goal?.column ?? 0),
  };
  return template.map((part) => (typeof part === "string" ? part : values[part.field])).join("");
}

function* linesOf(above: readonly string[], maze: Maze, dialect: Dialect, below: readonly string[]): Generator<string> {
  const { open, between, rowBreak, close } = dialect.punctuation;
  const symbolAt = dialect.masks ? maskWriter(maze, dialect.masks) : tileWriter(maze, dialect);
  yield* above;
  let pending = open;
  for (let row = 0; row < maze.rows; row++) {
    const cells = Array.from({ length: maze.columns }, (_, column) => symbolAt({ row, column }));
    pending += cells.join(between) + (row + 1 < maze.rows ? rowBreak : `${close}\n`);
    const end = rowBreak.includes("\n") || row + 1 === maze.rows ? pending.lastIndexOf("\n") : -1;
    if (end >= 0) yield pending.slice(0, end);
    pending = pending.slice(end + 1);
  }
  yield* below;
}

function tileWriter(maze: Maze, { symbols }: Dialect): (at: Position) => string {
  const goals = new Set(maze.goals.map((goal) => cellAt(maze, goal)));
  return (at) => {
    if (!hasBit(maze.terrain.floor, at.row, at.column)) return symbols.wall;
    if (isSame(at, maze.start)) return symbols.start ?? symbols.floor;
    return goals.has(cellAt(maze, at)) ? (symbols.goal ?? symbols.floor) : symbols.floor;
  };
}

function maskWriter(maze: Maze, { bits, areWalls, symbols }: NonNullable<Dialect["masks"]>): (at: Position) => string {
  const walls = wallsOf(maze.terrain);
  return (at) =>
    symbols[
      [...bits].reduce(
        (mask, [side, bit]) => (hasDirection(walls[cellAt(maze, at)], side) === areWalls ? mask | bit : mask),
        0,
      )
    ];
}
