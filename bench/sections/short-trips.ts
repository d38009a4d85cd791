import { grid, prepare, type Query, type Route, solve } from "clew-maze";
import { PlainWeighted } from "../contenders/plain-weighted.js";
import { type Course, movingAiCourses, ownCourses } from "../courses.js";
import { isOpen, randomNumbers, type Trip } from "../maps.js";
import { geometricMean, type Pace, timeInTurn } from "../measure.js";
import { printTable, ratio } from "../table.js";
import { type CostMap, mazeOf, withOneCost, withTerrain } from "../terrain.js";

type Finder = (query: Query) => Route | undefined;

const TRIPS = 2000;
const MOST_STEPS = 25;
/** A goal is drawn from this many tiles each way round its start. */
const REACH = 15;
const LINKS = 84;
const LINK_COST = 30;
const ROUNDS = 7;
const COST_SLACK = 1e-4;

const FINDERS: Readonly<Record<string, (map: CostMap, trips: readonly Trip[]) => Finder>> = {
  solve(map): Finder {
    const maze = mazeOf(map);
    return (query) => solve(maze, query);
  },
  prepared: (map) => prepare(mazeOf(map)).solve,
  [`prepared, with ${LINKS} links`](map, trips): Finder {
    const links = trips
      .slice(0, LINKS)
      .map(({ from }, index) => ({ from, to: trips[LINKS + index].to, cost: LINK_COST }));
    return prepare(mazeOf(map, links)).solve;
  },
};

/** What a game mostly asks for: trips of a few steps, against the A* that it would otherwise write for itself. */
export function shortTrips(_: Pace, folder?: string): void {
  const courses = folder ? movingAiCourses(folder) : ownCourses();
  const rows = Object.entries({ "One cost": withOneCost, "Four costs": withTerrain }).flatMap(([kind, costsOf]) => {
    const leads = courses.map((course) => leadsOn(course, costsOf(course.map)));
    return Object.keys(FINDERS).map((name, index) => {
      const own = leads.map((onMap) => onMap[index]);
      return [`${kind}, ${name}`, ...[...own, geometricMean(own)].map(ratio)];
    });
  });
  printTable(`Trips of up to ${MOST_STEPS} steps, against a plain A*`, [
    ["", ...courses.map(({ name }) => name), "mean"],
    ...rows,
  ]);
}

/** Each finder's lead on one map. The plain search has no links, so only a link may make Clew's route the cheaper. */
function leadsOn(course: Course, map: CostMap): number[] {
  const plain = new PlainWeighted(map);
  const trips = tripsOn(course, plain);
  return Object.entries(FINDERS).map(([name, finderOn]) => {
    const find = finderOn(map, trips);
    for (const trip of trips) {
      const saved = plain.route(trip.from, trip.to).cost - (find(trip)?.cost ?? Infinity);
      if (saved < -COST_SLACK || (saved > COST_SLACK && !name.includes("links")))
        throw new Error(`${name} gave a wrong cost`);
    }
    const [theirs, ours] = timeInTurn(
      [
        (): unknown => trips.map(({ from, to }) => plain.route(from, to).cost),
        (): unknown => trips.map((trip) => find(trip)?.waypoints.length),
      ],
      ROUNDS,
    );
    return theirs / ours;
  });
}

/** Starts are anywhere on the floor. Each goal is a tile near its start that a few steps reach. */
function tripsOn({ map }: Course, plain: PlainWeighted): Trip[] {
  const random = randomNumbers(MOST_STEPS);
  const below = (count: number): number => Math.floor(random() * count);
  const stepping = grid(map);
  const found: Trip[] = [];
  while (found.length < TRIPS) {
    const from = { row: below(map.rows), column: below(map.columns) };
    const to = { row: from.row + below(2 * REACH + 1) - REACH, column: from.column + below(2 * REACH + 1) - REACH };
    // Trying with a budget first spares the plain search the whole map, where the goal is out of reach.
    const isNear =
      [from, to].every(({ row, column }) => isOpen(map, row, column)) &&
      solve(stepping, { from, to, budget: 2 * MOST_STEPS });
    if (isNear && plain.route(from, to).cells.length <= MOST_STEPS) found.push({ from, to });
  }
  return found;
}
