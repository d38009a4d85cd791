import { type Change, grid, type Job, type Planner, type Position, prepare, type Route, solve } from "clew-maze";
import EasyStar from "easystarjs";
import { type Course, ownCourses } from "../courses.js";
import { randomNumbers, type Trip } from "../maps.js";
import { timeInTurn } from "../measure.js";
import { figure, megabytes, printTable, ratio } from "../table.js";
import { type CostMap, mazeOf, TERRAIN_COSTS, withTerrain } from "../terrain.js";

interface Unit {
  at: Position;
  goal: Position;
  /** The rest of its route, from where it stands. */
  path: Position[];
  job: Job<Route> | undefined;
}

const UNITS = 200;
const FRAMES = 1200;
/** Frames before these are not counted, since the compiler is still at work in them. */
const WARM_FRAMES = 120;
/** A frame gives its queue of jobs this many milliseconds, in slices of so many cells. */
const BUDGET = 2;
const SLICE = 500;
const BUILDING_SIDE = 4;
/** Each unit looks this many steps ahead for a new wall. */
const LOOK_AHEAD = 4;
const SMALL_SIDE = 256;
const LARGE_SIDE = 4096;
const EDITS = 100;
const ROUNDS = 5;
/** An edit takes microseconds, so timing it needs more rounds. */
const EDIT_ROUNDS = 41;

/** A crowd on a map of caves with four costs that changes in every frame, and what an edit and a paused job cost. */
export function crowd(): void {
  const course = ownCourses().find(({ name }) => name === "caves") as Course;
  const map = withTerrain(course.map);
  const frames = playFrames(map, course).slice(WARM_FRAMES);
  const [mean, worst] = [frames.reduce((sum, time) => sum + time) / frames.length, Math.max(...frames)];
  const [small, large] = timeInTurn([editsOn(SMALL_SIDE), editsOn(LARGE_SIDE)], EDIT_ROUNDS);
  printTable("A crowd on a changing map", [
    ["", "figure", "against"],
    [
      `${UNITS} units: the worst frame, against the mean`,
      `${figure(worst)} ms, ${figure(mean)} ms`,
      ratio(worst / mean),
    ],
    [`One edit at ${LARGE_SIDE}², against ${SMALL_SIDE}²`, `${figure(large / EDITS)} ms`, ratio(large / small)],
    [`${UNITS} jobs paused after ${SLICE} cells`, `${megabytes(pausedBytes(map, course))} MB`, ""],
    ...againstEasyStar(map, course),
  ]);
}

/** Each frame builds or clears a site, moves each unit a step, and works on the queue of those that need a route. */
function playFrames(map: CostMap, { trips }: Course): number[] {
  const planner = prepare(mazeOf(map));
  const random = randomNumbers(UNITS);
  const spot = (): Position => trips[Math.floor(random() * trips.length)].to;
  const units = Array.from({ length: UNITS }, (): Unit => ({ at: spot(), goal: spot(), path: [], job: undefined }));
  const queue: Unit[] = [];
  return Array.from({ length: FRAMES }, (_, frame) => {
    const changes = site(map, random, frame);
    const before = performance.now();
    planner.edit(changes);
    for (const unit of units.filter(({ job }) => !job)) {
      if (step(planner, unit)) continue;
      if (unit.path.length <= 1) unit.goal = spot();
      while (planner.costAt(unit.at) === Infinity) unit.at = spot();
      unit.job = planner.startSolve({ from: unit.at, to: unit.goal, closest: true });
      queue.push(unit);
    }
    for (const deadline = performance.now() + BUDGET; queue.length > 0 && performance.now() < deadline; ) {
      const [unit] = queue;
      if (!unit.job?.advance(SLICE)) continue;
      unit.path = unit.job.result?.path ?? [];
      unit.job = undefined;
      queue.shift();
    }
    return performance.now() - before;
  });
}

function step(planner: Planner, unit: Unit): boolean {
  const ahead = unit.path.slice(0, LOOK_AHEAD);
  if (ahead.length < 2 || !planner.isOpen(ahead)) return false;
  unit.path.shift();
  unit.at = unit.path[0];
  return true;
}

/** A square of wall in even turns, and of road in odd ones. */
function site({ rows, columns }: CostMap, random: () => number, turn: number): Change[] {
  const [top, left] = [rows, columns].map((side) => Math.floor(random() * (side - BUILDING_SIDE)));
  return Array.from({ length: BUILDING_SIDE ** 2 }, (_, index) => ({
    at: { row: top + Math.floor(index / BUILDING_SIDE), column: left + (index % BUILDING_SIDE) },
    cost: turn % 2 || Infinity,
  }));
}

/** Each edit is followed by a short query, which would pay for any work that the edit had only put off. */
function editsOn(side: number): () => void {
  const planner = prepare(grid({ rows: side, columns: side, data: new Uint8Array(side * side) }));
  const trip = { from: { row: 0, column: 0 }, to: { row: 0, column: 1 } };
  return () => {
    for (let turn = 0; turn < EDITS; turn++) {
      planner.edit([{ at: { row: 1, column: 1 }, cost: turn % 2 || Infinity }]);
      planner.solve(trip);
    }
  };
}

function pausedBytes(map: CostMap, { trips }: Course): number {
  const planner = prepare(mazeOf(map));
  const held = (): number => {
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = held();
  const jobs = Array.from({ length: UNITS }, (_, index) => planner.startSolve(trips[index % trips.length]));
  const paused = jobs.filter((job) => !job.advance(SLICE));
  return ((held() - before) * UNITS) / paused.length;
}

/** Its routes with diagonals are not always cheapest, so only the times are compared. */
function againstEasyStar(map: CostMap, { trips }: Course): string[][] {
  const star = new EasyStar.js();
  star.setGrid(
    Array.from({ length: map.rows }, (_, row) => [...map.data.subarray(row * map.columns, (row + 1) * map.columns)]),
  );
  star.setAcceptableTiles(TERRAIN_COSTS);
  for (const cost of TERRAIN_COSTS) star.setTileCost(cost, cost);
  star.enableDiagonals();
  star.disableCornerCutting();
  star.enableSync();
  const maze = mazeOf(map);
  const [planner, edited] = [prepare(maze), prepare(maze)];
  const random = randomNumbers(EDITS);
  for (let turn = 0; turn < EDITS; turn++) edited.edit(site(map, random, turn));
  const open = trips.filter((trip) => edited.costAt(trip.from) < Infinity && edited.solve(trip));
  const finders = {
    solve: (trip: Trip): Route | undefined => solve(maze, trip),
    prepared: planner.solve,
    [`prepared, after ${EDITS} edits`]: edited.solve,
  };
  const theirs = (): void => {
    for (const { from, to } of open) {
      star.findPath(from.column, from.row, to.column, to.row, () => {});
      star.calculate();
    }
  };
  const ours = Object.values(finders).map((find) => (): unknown => open.map((trip) => find(trip)?.waypoints));
  const [theirTime, ...times] = timeInTurn([theirs, ...ours], ROUNDS);
  return Object.keys(finders).map((name, index) => [
    `Long trips, ${name}, against easystarjs`,
    `${figure(times[index] / open.length)} ms`,
    ratio(theirTime / times[index]),
  ]);
}
