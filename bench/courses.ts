import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { distances, grid, type Position, parse } from "clew-maze";
import {
  cavesMap,
  isOpen,
  mazeMap,
  noiseMap,
  randomNumbers,
  roomsMap,
  type TileMap,
  type Trip,
  tilesOf,
} from "./maps.js";

/** A map, and the routes to find on it. */
export interface Course {
  readonly name: string;
  readonly map: TileMap;
  readonly trips: readonly Trip[];
}

const SIDE = 512;
const TRIPS = 50;
const WIDE_CORRIDOR = 32;
const ROOM_PITCH = 8;
const CAVE_SCALE = 4;
const LIGHT_NOISE = 0.1;
const HEAVY_NOISE = 0.35;
/** A scenario's line is: bucket, map, width, height, then the ends. */
const FIELDS_BEFORE_ENDS = 4;

/** Seeded maps of the kinds that games have. */
export function ownCourses(): Course[] {
  const maps = {
    maze: mazeMap(SIDE),
    "wide maze": mazeMap(SIDE, WIDE_CORRIDOR),
    rooms: roomsMap(SIDE, ROOM_PITCH),
    caves: cavesMap(SIDE, CAVE_SCALE),
    "10% noise": noiseMap(SIDE, LIGHT_NOISE),
    "35% noise": noiseMap(SIDE, HEAVY_NOISE),
  };
  return Object.entries(maps).map(([name, map]) => ({ name, map, trips: randomTrips(map) }));
}

/** Every Moving AI map in a folder, with trips spread evenly through its scenario file where it has one. */
export function movingAiCourses(folder: string): Course[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".map"));
  if (files.length === 0) throw new Error(`${folder} holds no .map files`);
  return files.map((file) => {
    const map = tilesOf(parse(readFileSync(join(folder, file)), { inputFormat: "movingai" }));
    const scenario = join(folder, `${file}.scen`);
    const trips = existsSync(scenario) ? scenarioTrips(readFileSync(scenario, "utf8")) : randomTrips(map);
    return { name: basename(file, ".map"), map, trips };
  });
}

function scenarioTrips(text: string): Trip[] {
  const lines = text.trim().split("\n").slice(1);
  const every = Math.ceil(lines.length / TRIPS);
  return lines
    .filter((_, index) => index % every === 0)
    .map((line) => line.trim().split(/\s+/).slice(FIELDS_BEFORE_ENDS).map(Number))
    .filter(([, , , , length]) => length > 0)
    .map(([x, y, toX, toY]) => ({ from: { row: y, column: x }, to: { row: toY, column: toX } }));
}

/** Trips within the largest region found, so that each has a route. */
function randomTrips(map: TileMap): Trip[] {
  const random = randomNumbers(1);
  const below = (count: number): number => Math.floor(random() * count);
  const maze = grid(map);
  const region = Array.from({ length: TRIPS }, () => ({ row: below(map.rows), column: below(map.columns) }))
    .filter(({ row, column }) => isOpen(map, row, column))
    .reduce((largest: Position[], from) => {
      const reached = distances(maze, from).cells();
      return reached.length > largest.length ? reached : largest;
    }, []);
  return Array.from({ length: TRIPS }, () => ({
    from: region[below(region.length)],
    to: region[below(region.length)],
  }));
}
