import { type GenerateOptions, generate, prepare, type Route, solve } from "clew-maze";
import { randomNumbers, type Trip } from "../maps.js";
import { timeInTurn } from "../measure.js";
import { figure, printTable, ratio } from "../table.js";

const SIDE = 400;
const TRIPS = 100;
const ROUNDS = 3;

const MAZES: Readonly<Record<string, GenerateOptions>> = {
  "Square, with no loops": { shape: "square" },
  "Square, half of its dead ends opened": { shape: "square", braid: 0.5 },
  "Hex, a fifth of its dead ends opened": { shape: "hex", braid: 0.2 },
};

/** A planner against `solve`, on mazes of thin walls. A route's waypoints take time for its length, so they are timed apart. */
export function thinWalls(): void {
  const rows = Object.entries(MAZES).map(([name, options]) => {
    const maze = generate({ ...options, rows: SIDE, columns: SIDE, seed: 1 });
    const random = randomNumbers(1);
    const spot = (): Trip["from"] => ({ row: Math.floor(random() * SIDE), column: Math.floor(random() * SIDE) });
    const trips = Array.from({ length: TRIPS }, () => ({ from: spot(), to: spot() }));
    const before = performance.now();
    const planner = prepare(maze);
    const setUp = performance.now() - before;
    if (trips.some((trip) => planner.solve(trip)?.cost !== solve(maze, trip)?.cost))
      throw new Error(`a wrong cost in: ${name}`);
    const leads = (["cost", "waypoints"] as const).map((part: keyof Route) => {
      const [plain, prepared] = timeInTurn(
        [
          (): unknown => trips.filter((trip) => solve(maze, trip)?.[part]),
          (): unknown => trips.filter((trip) => planner.solve(trip)?.[part]),
        ],
        ROUNDS,
      );
      return ratio(plain / prepared);
    });
    return [name, ...leads, figure(setUp)];
  });
  printTable(`Thin walls, ${SIDE} by ${SIDE}: prepared, against solve`, [
    ["", "cost", "waypoints", "prepare, ms"],
    ...rows,
  ]);
}
