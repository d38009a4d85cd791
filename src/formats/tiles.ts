import { type BitGrid, clearBit, fullBits } from "../core/bit-grid.js";
import { MazeError, quote } from "../core/errors.js";
import { createMaze, type Maze } from "../core/maze.js";
import { tileTerrain } from "../core/terrain.js";
import { counted } from "../core/words.js";
import { markCells } from "../draw/text-marks.js";
import { tileLines } from "../draw/text-tiles.js";
import { headerEnds, markableEnds, unmarkable } from "./ends-kept.js";
import type { Format, Understood, Warn, Warning } from "./format.js";
import { headerLines, splitHeader, statedSize, withHeader } from "./header.js";
import { isBlank, type Line, type Source, textOf } from "./source.js";

const WALL = "#".charCodeAt(0);
const FLOOR = " ".charCodeAt(0);

/** The recursive solver's format: the size, then one character for each tile. */
export const tiles: Format = { style: "tiles", detect: (source) => splitHeader(source).pairs.length > 0, read, write };

function read(source: Source): Understood {
  const { pairs, body } = splitHeader(source);
  if (pairs.length === 0) throw new MazeError("syntax", "the first line must give the rows and columns", { line: 1 });
  const size = statedSize(pairs[0]);
  const rowCount = Math.max(body.findLastIndex((line) => !isBlank(line)) + 1, Math.min(body.length, size.rows));
  if (rowCount !== size.rows) {
    const reason = `the header says ${counted(size.rows, "row")}, but the maze has ${rowCount}`;
    throw new MazeError("syntax", reason, { line: pairs[0].line });
  }
  const floor = fullBits(size);
  const warnings: Warning[] = [];
  for (const [row, line] of body.slice(0, size.rows).entries()) {
    readRow(floor, row, line);
    if (line.bytes.length >= size.columns) continue;
    const reason = `this row has ${line.bytes.length} of its ${size.columns} tiles; the rest are taken as floor`;
    warnings.push({ reason, place: { line: line.number } });
  }
  return { maze: createMaze(tileTerrain(floor)), ends: "none", warnings };
}

function readRow(floor: BitGrid, row: number, line: Line): void {
  for (let column = 0; column < line.bytes.length; column++) {
    if (line.bytes[column] === FLOOR) continue;
    if (line.bytes[column] !== WALL || column >= floor.columns) {
      const cause = column < floor.columns ? "is not a tile; use # or a blank" : "is past the stated width";
      throw new MazeError("syntax", `${quote(textOf(line)[column])} ${cause}`, {
        line: line.number,
        column: column + 1,
      });
    }
    clearBit(floor, row, column);
  }
}

function write(maze: Maze, warn: Warn): Iterable<string> {
  if (maze.start && maze.goals.length === 1 && unmarkable(maze).length > 0) {
    return withHeader(headerLines(headerEnds(maze, warn)), tileLines(maze.terrain));
  }
  return withHeader([`${maze.rows} ${maze.columns}`], tileLines(maze.terrain, markCells(markableEnds(maze, warn))));
}
