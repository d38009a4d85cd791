import { generate } from "clew-maze";
import { Map as RotMap } from "rot-js";
import { timeInTurn } from "../measure.js";
import { figure, printTable, ratio } from "../table.js";

const CELLS = 1000;
const TILES = 2 * CELLS + 1;
const ROUNDS = 5;
const ALGORITHMS = ["backtracker", "wilson", "kruskal", "prim", "eller", "division"] as const;

/** Making a large maze, beside the fastest JavaScript generator measured. */
export function generating(): void {
  const ours = ALGORITHMS.map((algorithm) => (): unknown => generate({ rows: CELLS, algorithm, seed: 1 }));
  const hard = (): unknown => generate({ rows: CELLS, difficulty: "hard", seed: 1 });
  const [peer, hardTime, ...times] = timeInTurn([rotEller, hard, ...ours], ROUNDS);
  printTable(`Generating ${CELLS} by ${CELLS} cells`, [
    ["", "ms", "against rot.js"],
    ["rot.js Eller", figure(peer), ""],
    ...ALGORITHMS.map((algorithm, index) => [`Clew ${algorithm}`, figure(times[index]), ratio(peer / times[index])]),
    ["Clew, difficulty hard", figure(hardTime), ratio(peer / hardTime)],
  ]);
}

function rotEller(): Uint8Array {
  const tiles = new Uint8Array(TILES * TILES);
  new RotMap.EllerMaze(TILES, TILES).create((x, y, wall) => {
    tiles[y * TILES + x] = wall;
  });
  return tiles;
}
