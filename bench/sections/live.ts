import { flow, type Position, prepare, type Route, solve } from "clew-maze";
import { PlainWeighted } from "../contenders/plain-weighted.js";
import { type Course, movingAiCourses, ownCourses } from "../courses.js";
import { randomNumbers, type Trip } from "../maps.js";
import { geometricMean, median, type Pace } from "../measure.js";
import { figure, printTable, ratio } from "../table.js";
import { type CostMap, mazeOf, TERRAIN_COSTS, withTerrain } from "../terrain.js";

/** One kind of work, as Clew and the plain search do it. Each gives the cost of the trip. */
interface Duel {
  readonly ours: (trip: Trip) => number;
  readonly plain: (trip: Trip) => number;
}

const TRIPS = 20;
const CHANGES_PER_EDIT = 10;
const COST_SLACK = 1e-4;

const DUELS: Readonly<Record<string, (map: CostMap, trips: readonly Trip[]) => Duel>> = {
  solve(map): Duel {
    const maze = mazeOf(map);
    return { ours: (trip) => costOf(solve(maze, trip)), plain: plainRoutes(map) };
  },
  prepared(map): Duel {
    const planner = prepare(mazeOf(map));
    return { ours: (trip) => costOf(planner.solve(trip)), plain: plainRoutes(map) };
  },
  [`prepared, ${CHANGES_PER_EDIT} tiles edited first`](given, trips): Duel {
    const map = { ...given, data: given.data.slice() };
    const [planner, plain] = [prepare(mazeOf(map)), plainRoutes(map)];
    const [ourEdits, plainEdits] = [editsOf(given, trips), editsOf(given, trips)];
    return {
      ours(trip): number {
        planner.edit(ourEdits());
        return costOf(planner.solve(trip));
      },
      plain(trip): number {
        for (const { at, cost } of plainEdits()) map.data[at.row * map.columns + at.column] = cost;
        return plain(trip);
      },
    };
  },
  [`flow, kept up after ${CHANGES_PER_EDIT} tiles are edited`](given, trips): Duel {
    const map = { ...given, data: given.data.slice() };
    const [planner, plain] = [prepare(mazeOf(map)), new PlainWeighted(map)];
    const [ourEdits, plainEdits] = [editsOf(given, trips), editsOf(given, trips)];
    const field = planner.flow(trips[0].to);
    return {
      ours({ from }): number {
        planner.edit(ourEdits());
        return field.at(from);
      },
      plain({ from }): number {
        for (const { at, cost } of plainEdits()) map.data[at.row * map.columns + at.column] = cost;
        return plain.sweep(trips[0].to).costFrom(from);
      },
    };
  },
  flow(map): Duel {
    const [maze, plain] = [mazeOf(map), new PlainWeighted(map)];
    return {
      ours: ({ from, to }) => flow(maze, to).at(from),
      plain: ({ from, to }) => plain.sweep(to).costFrom(from),
    };
  },
};

/** Routes and fields over terrain of four costs, on a map that is fixed and on one that changes before every query. */
export function live(pace: Pace, folder?: string): void {
  const courses: Course[] = folder ? movingAiCourses(folder) : ownCourses();
  const maps = courses.map(({ map }) => withTerrain(map));
  const rows = Object.entries(DUELS).flatMap(([name, duelOn]) => {
    const times = courses.map(({ trips }, index) => {
      const chosen = trips.filter((_, trip) => trip % Math.ceil(trips.length / TRIPS) === 0);
      return run(duelOn(maps[index], chosen), chosen, pace);
    });
    const gains = times.map(({ ours, plain }) => plain / ours);
    return [
      [`Clew ${name}`, ...times.map(({ ours }) => figure(ours)), ""],
      [
        `  against plain ${name.startsWith("flow") ? "Dijkstra" : "A*"}`,
        ...[...gains, geometricMean(gains)].map(ratio),
      ],
    ];
  });
  printTable("8-way over terrain: milliseconds for a query", [
    ["", ...courses.map(({ name }) => name), "mean"],
    ...rows,
  ]);
}

/** The median lap's time for one trip. The two take turns, and a wrong answer ends the benchmark. */
function run(duel: Duel, trips: readonly Trip[], { laps, shortestLap }: Pace): Record<keyof Duel, number> {
  const lap = (): Record<keyof Duel, number> => {
    let [ours, plain, count] = [0, 0, 0];
    for (; count % trips.length !== 0 || ours <= shortestLap; count++) {
      const [ourTime, cost] = timed(duel.ours, trips[count % trips.length]);
      const [plainTime, right] = timed(duel.plain, trips[count % trips.length]);
      if (cost !== right && !(Math.abs(cost - right) < COST_SLACK)) throw new Error(`Clew gave ${cost}, not ${right}`);
      [ours, plain] = [ours + ourTime, plain + plainTime];
    }
    return { ours: ours / count, plain: plain / count };
  };
  const times = Array.from({ length: 1 + laps }, lap).slice(1);
  return { ours: median(times.map(({ ours }) => ours)), plain: median(times.map(({ plain }) => plain)) };
}

function timed(find: (trip: Trip) => number, trip: Trip): [time: number, cost: number] {
  const before = performance.now();
  const cost = find(trip);
  return [performance.now() - before, cost];
}

/** A seeded series of edits. Each takes down the walls of the one before, and builds as many; none on a trip's end. */
function editsOf({ columns, data }: CostMap, trips: readonly Trip[]): () => { at: Position; cost: number }[] {
  const random = randomNumbers(CHANGES_PER_EDIT);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const ends = new Set(trips.flatMap(({ from, to }) => [from, to]).map(({ row, column }) => row * columns + column));
  const floor = [...data.keys()].filter((cell) => data[cell] < Infinity && !ends.has(cell));
  let built: Position[] = [];
  return () => {
    const razed = built.map((at) => ({ at, cost: pick(TERRAIN_COSTS) }));
    const cells = Array.from({ length: CHANGES_PER_EDIT / 2 }, () => pick(floor));
    built = cells.map((cell) => ({ row: Math.floor(cell / columns), column: cell % columns }));
    return [...razed, ...built.map((at) => ({ at, cost: Infinity }))];
  };
}

function plainRoutes(map: CostMap): Duel["plain"] {
  const plain = new PlainWeighted(map);
  return ({ from, to }) => plain.route(from, to).cost;
}

/** Reading the waypoints makes them, so Clew's time includes that. */
function costOf(route: Route | undefined): number {
  return route?.waypoints ? route.cost : Infinity;
}
