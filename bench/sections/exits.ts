import { deepStrictEqual } from "node:assert";
import { findExits, grid, type Position } from "clew-maze";
import { plainExits } from "../contenders/plain.js";
import { mazeMap, noiseMap, type TileMap } from "../maps.js";
import { timeInTurn } from "../measure.js";
import { figure, printTable, ratio } from "../table.js";

const SIDE = 4001;
const WALL_SHARE = 0.3;
const ROUNDS = 7;

/** Every exit of a large map, from its bytes. */
export function exits(): void {
  const maze = mazeMap(SIDE);
  maze.data[1] = 0;
  const maps = { maze, "30% walls": noiseMap(SIDE, WALL_SHARE), empty: noiseMap(SIDE, 0) };
  const rows = Object.entries(maps).map(([name, map]) => {
    const from = startWithExits(map);
    const inRowOrder = plainExits(map, from).sort((a, b) => a.row - b.row || a.column - b.column);
    deepStrictEqual(findExits(grid(map), from), inRowOrder);
    const [ours, plain] = timeInTurn(
      [(): unknown => findExits(grid(map), from), (): unknown => plainExits(map, from)],
      ROUNDS,
    );
    return [name, figure(ours), figure(plain), ratio(plain / ours)];
  });
  printTable(`Exits of ${SIDE} by ${SIDE} tiles, in ms`, [["", "Clew", "plain search", "Clew's lead"], ...rows]);
}

/** A start near the middle that is not shut in a pocket. */
function startWithExits(map: TileMap): Position {
  for (let column = SIDE >> 1; ; column++) {
    const from = { row: SIDE >> 1, column };
    if (plainExits(map, from).length > 0) return from;
  }
}
