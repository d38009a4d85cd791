/** A maze, with "/" between rows and "." for floor, and the start as it is typed, counted from 1. */
type ExitMaze = readonly [tiles: string, start: `${number},${number}`];

const EXAMPLE = "######.##/#.#.#...#/..#.#.###/#.#.....#/#.#####.#/#.......#/#########";
const WIDE_ROOM = "....../....../......";
const TALL_ROOM = ".../.../.../.../.../...";

/** The cases in which the maze must be printed too. Their rows begin and end with floor, and one is all floor. */
export const PRINTED_MAZES: Readonly<Record<string, ExitMaze>> = {
  "printing the maze": ["#.#.###/..#..../......./###.#.#/#.###.#", "2,2"],
  "a start on a wall": [EXAMPLE, "3,3"],
};

/** The other cases, by name. */
export const EXIT_MAZES: Readonly<Record<string, ExitMaze>> = {
  "the classroom example": [EXAMPLE, "4,5"],
  "one exit, at the top": ["###.#/#...#/#.#.#/#...#/###.#/#####", "5,4"],
  "an exit on every side": ["####.##/####.##/......./####.##/####.##/####.##", "3,5"],
  "no exit, and a loop": ["######/#....#/#.##.#/#....#/######", "2,3"],
  "gaps that cannot be reached": ["#.####.#/.#....#./##.##.##/.#....#./#.####.#", "2,4"],
  "floor that touches only at a corner": [".###./#.#.#/##.##/#.#.#/.###.", "3,3"],
  "exits side by side, and past them": ["#...#.../#.#.#.#./###...#./#######./#.......", "2,2"],

  // Each exit faces a gap that cannot be reached, for searches that wrap round to the far side.
  "gaps opposite the top and left exits": ["##.####/##.###./...###./######./##.####", "3,3"],
  "gaps opposite the bottom and right exits": ["####.##/.######/.###.../.###.##/####.##", "3,5"],

  "a start in the top left corner": [TALL_ROOM, "1,1"],
  "a start in the bottom right corner": [WIDE_ROOM, "3,6"],
  "a start in the last row of a tall maze": ["#.#/#.#/###/#../#.#/#.#", "6,2"],
  "a start that is the only exit": ["#####/#..../#####", "2,5"],
  "a start that is walled in on the border": ["##.##/..#.#/#####", "1,3"],
  "a single row": ["..#...#.", "1,5"],
  "a single column": ["././#/./././#/.", "5,1"],

  // All floor, so that a start that is wrapped or moved onto the maze finds exits.
  "a start above the maze": [WIDE_ROOM, "0,2"],
  "a start below the maze": [WIDE_ROOM, "4,2"],
  "a start to the left of the maze": [TALL_ROOM, "2,0"],
  "a start to the right of the maze": [TALL_ROOM, "2,4"],
  "a start far from the maze": [WIDE_ROOM, "-2,25"],
  "a start on the outer wall": [EXAMPLE, "1,6"],
};
