import { emptyBits } from "../grid/bit-grid.js";
import { MazeError, quote } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { checkSize, type Size } from "../grid/position.js";
import { type Terrain, tileTerrain } from "../grid/terrain.js";
import { counted } from "../grid/words.js";
import { hasEnds } from "./ends.js";
import type { Format, ParseResult, ReadOptions, Warn } from "./format.js";
import { withoutCells } from "./text/delimited.js";
import { withHeader } from "./text/header.js";
import {
  badCharacter,
  badLine,
  below,
  codeTable,
  filledLines,
  type Line,
  sampleOf,
  type Text,
  trimmedLength,
} from "./text/lines.js";
import type { Source } from "./text/source.js";
import { floorLines, packRow, TILE } from "./tile-rows.js";

const TYPE_LINE = /^[\s"]*type[\s",;]+([\w-]+)[\s",;]*$/i;
const SIZE_LINE = /^[\s"]*(height|width)[\s",;]+(\d+)[\s",;]*$/i;
const MAP_LINE = /^[\s"]*map[\s",;]*$/i;
const SCENARIO_LINE = /^\d+\s+\S+\.map(\s+\d+){6}\s/;
const [FLOOR, BLOCKED] = [".GS", "@OTW"];

/** The maps of the Moving AI path-finding benchmarks. */
export const movingai: Format = { style: "tiles", diagonal: "around-corners", detect, read, write };

function detect(source: Source): boolean {
  return Boolean(
    (source.find(TYPE_LINE) && (source.find(SIZE_LINE) ?? source.find(MAP_LINE))) ?? source.find(SCENARIO_LINE),
  );
}

function read(source: Source, { wall = BLOCKED }: ReadOptions): ParseResult {
  const { size, heightLine, body } = readHeader(source);
  let rows = 0;
  for (const line of filledLines(body)) {
    rows++;
    if (trimmedLength(line) === size.columns) continue;
    throw badLine(line, `this row has ${counted(trimmedLength(line), "cell")}, but the width is ${size.columns}`);
  }
  if (rows !== size.rows)
    throw new MazeError("syntax", `the height is ${size.rows}, but the map has ${counted(rows, "row")}`, {
      line: heightLine,
    });
  const terrain = readRows(body, size, wall);
  return { maze: createMaze(terrain), ends: "none", wall, warnings: [] };
}

function readHeader(source: Source): { size: Size; heightLine: number; body: Text } {
  const { text, opening } = source;
  const typeLine = source.find(TYPE_LINE);
  if (!typeLine && source.find(SCENARIO_LINE)) {
    throw new MazeError("syntax", [
      "this is a list of scenarios, not a map; give its .map file, with ",
      { option: "from", isXY: true },
      " and ",
      { option: "to", isXY: true },
    ]);
  }
  const [first, one, other, mapLine]: (Line | undefined)[] = opening.slice(typeLine ? opening.indexOf(typeLine) : 0);
  const match = (line: Line | undefined, pattern: RegExp, wanted: string): string[] => {
    const found = line && pattern.exec(sampleOf(text, line));
    if (found) return found.slice(1).map((word) => word.toLowerCase());
    throw new MazeError("syntax", `the header needs the line ${wanted} here`, {
      line: line?.number ?? (opening.at(-1)?.number ?? 0) + 1,
    });
  };
  const [type] = match(first, TYPE_LINE, '"type octile"');
  if (type !== "octile")
    throw new MazeError("syntax", `a map of type ${quote(type)} cannot be read, only "octile"`, {
      line: first?.number ?? 1,
    });
  const stated = Object.fromEntries([match(one, SIZE_LINE, '"height H"'), match(other, SIZE_LINE, '"width W"')]);
  match(mapLine, MAP_LINE, '"map"');
  const size = { rows: Number(stated.height), columns: Number(stated.width) };
  const heightLine = one?.number ?? 1;
  if (!(size.rows > 0 && size.columns > 0))
    throw new MazeError("syntax", "the header needs a height and a width of 1 or more", { line: heightLine });
  checkSize(size, { line: heightLine });
  return { size, heightLine, body: withoutCells(below(text, mapLine)) };
}

function readRows(body: Text, size: Size, wall: string): Terrain {
  const kinds = codeTable({ [FLOOR + BLOCKED]: TILE.floor, [wall]: TILE.wall }, TILE.foreign);
  const floor = emptyBits(size);
  let row = 0;
  for (const line of filledLines(body)) {
    if (packRow(floor, row++, line.bytes, kinds) <= TILE.floor) continue;
    const index = line.bytes.findIndex((code) => kinds[code] === TILE.foreign);
    throw badCharacter(
      body,
      line,
      index,
      "is not a terrain; use . G or S for floor, and @ O T or W for what is blocked",
    );
  }
  return { ...tileTerrain(floor), diagonal: "around-corners" };
}

function write(maze: Maze, warn: Warn): Iterable<string> {
  if (hasEnds(maze)) warn("this format has no ends, so they are dropped");
  return withHeader(
    ["type octile", `height ${maze.rows}`, `width ${maze.columns}`, "map"],
    floorLines(maze.terrain.floor, ".@"),
  );
}
