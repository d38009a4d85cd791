import fc from "fast-check";
import { generate, grid, isFloor, MazeError, neighbours } from "../../src/index.js";

/** A position. */
export const at = (row, column) => ({ row, column });

/** Every position of a maze. The rings of a circle end early. */
export function positionsOf(maze) {
  const all = Array.from({ length: maze.rows * maze.columns }, (_, cell) =>
    at(Math.floor(cell / maze.columns), cell % maze.columns),
  );
  return maze.shape === "circle" ? all.filter((position) => !faultOf(() => neighbours(maze, position))) : all;
}

/** Where one may step from each position, asked through the public calls alone. */
export const passagesOf = (maze) => positionsOf(maze).map((position) => neighbours(maze, position));

/** A tile maze as rows of `#` and `.`. */
export const tilesOf = (maze) =>
  Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.columns }, (_, column) => (isFloor(maze, at(row, column)) ? "." : "#")).join(""),
  );

/** All that a reader must get right. */
export const meaningOf = (maze) => ({
  rows: maze.rows,
  start: maze.start,
  goals: maze.goals,
  passages: passagesOf(maze),
});

/** The MazeError that some work throws, if any. Any other error is a failure. */
export function faultOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

const side = (least) => fc.integer({ min: least, max: 7 });

/** Generated mazes of a shape. */
export const generated = (shape = "square") =>
  fc
    .record({ rows: side(2), columns: side(2), seed: fc.nat(9999), braid: fc.constantFrom(0, 0.5, 1) })
    .map(({ columns, ...rest }) => generate({ shape, ...rest, ...(shape === "circle" ? {} : { columns }) }));

/** Rectangles of characters. */
export const rowsOf = (characters, size = fc.tuple(side(1), side(1))) =>
  size.chain(([rows, columns]) => {
    const row = fc.string({ unit: fc.constantFrom(...characters), minLength: columns, maxLength: columns });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });

/** Tile maps with no ends. */
export const tileMaps = rowsOf("#..").map((rows) => grid(rows));

/** Files in the `walls` format, with any walls, gaps and ends. */
export const wallsFiles = fc
  .tuple(rowsOf("7|_*"), fc.array(fc.nat(), { minLength: 4, maxLength: 4 }))
  .map(([body, ends]) => {
    const [rows, columns] = [body.length, body[0].length];
    return [
      `${rows} ${columns}`,
      `${ends[0] % rows} ${ends[1] % columns}`,
      `${ends[2] % rows} ${ends[3] % columns}`,
      ...body,
      "",
    ].join("\n");
  });

/** A small clean file in each text format and dialect, with its format and its fewest steps, counted by eye. */
export const SAMPLES = {
  walls: ["walls", 4, "2 3\n1 1\n0 2\n__7\n*_7\n"],
  "walls, columns first": ["walls", 4, "3 2\n1 1\n2 0\n__7\n*_7\n"],
  "walls-left": ["walls-left", 4, "3 2\n0 0\n2 0\n|.|\nL__\n"],
  "the exits exercise": ["tiles", 4, "3 5\n# ###\n#   #\n### #\n"],
  "marked tiles": ["tiles", 4, "#####\n#S#E#\n#   #\n#####\n"],
  "solid blocks": ["tiles", 4, "█████\n█s█g█\n█...█\n█████\n"],
  "stars under a full header": ["tiles", 4, "3 5\n0 1\n0 3\n* * *\n*   *\n*****\n"],
  Harvard: ["tiles", 4, "#A#B#\n#   #\n#####\n"],
  Pacman: ["tiles", 3, "%%%%%%%\n%PGo..%\n%1%%%2%\n%%%%%%%\n"],
  Stanford: ["tiles", 4, "-@-\n-@-\n---\n"],
  matrix: ["matrix", 4, "0 1 0\n0 1 0\n0 0 0\n"],
  "a packed matrix": ["matrix", 4, "010\n010\n000\n"],
  "a JSON matrix": ["matrix", 4, "[[0, 1, 0],\n [0, 1, 0],\n [0, 0, 0]]\n"],
  "a matrix under a header": ["matrix", 4, "3 2\n0 0\n2 0\n0,1,0\n0,0,0\n"],
  drawing: ["drawing", 3, "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n"],
  num: ["num", 1, "0 0 0 0 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1\n1 0 0 1 1 0\n1 1 0 1 0 1\n1 2 1 1 0 0\n"],
  movingai: ["movingai", undefined, "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n"],
  json: [
    "json",
    1,
    '{\n"version": 1, "shape": "square", "style": "tiles", "rows": 1, "columns": 3, "floor": ["..#"],\n"start": {"row": 0, "column": 0}, "goals": [{"row": 0, "column": 1}]\n}\n',
  ],
};
