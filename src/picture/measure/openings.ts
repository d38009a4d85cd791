/** Finds a maze's openings: the stretches of its boundary that are floor, and wide enough for a door. */

import { DisjointSets } from "../../grid/collections.js";
import { COLUMN_STEP, DIRECTION_COUNT, ROW_STEP } from "../../grid/direction.js";
import { type Components, NO_COMPONENT } from "../image/connected-components.js";
import { type BoundingBox, type ConvexHull, holds, isInBox } from "../image/hull.js";
import { FOREGROUND, type Pixel, type Plane } from "../image/images.js";
import { OPENINGS } from "../thresholds.js";
import type { Widths } from "./widths.js";

/** The ways into a maze. */
export interface Openings {
  /** The roomiest pixel of each. */
  readonly openings: readonly Pixel[];
  /** The share of the boundary that opens into the maze, beyond what its doors would explain. A whole maze has none. */
  readonly leak: number;
  /** Whether more of the boundary is floor, of any region, than its doors would explain. */
  readonly hasConcavities: boolean;
}

/** The walls of a maze, and their hull. */
interface Walls {
  readonly binary: Plane;
  readonly hull: ConvexHull;
  readonly arrows: readonly BoundingBox[];
  readonly widths: Widths;
}

/** A pixel of floor on the boundary. */
interface Contact extends Pixel {
  /** How far it is from a wall. */
  readonly room: number;
  readonly region: number;
}

/** A stretch of contacts, by its roomiest. */
interface Gap extends Contact {
  readonly width: number;
}

/**
 * Finds where the largest region of floor meets the boundary. Where that is in fewer than two places, others
 * count too.
 */
export function findOpenings(walls: Walls, boundary: readonly Pixel[], floor: Components): Openings {
  const { corridor } = walls.widths;
  const main = floor.largest[0]?.label;
  const contacts: Contact[] = [];
  for (const at of boundary) {
    const region = floor.labelAt(at);
    const room = region === NO_COMPONENT ? 0 : roomAt(walls, at, OPENINGS.mostRoom * corridor);
    if (room > OPENINGS.leastRoom * corridor) contacts.push({ x: at.x, y: at.y, room, region });
  }
  const gaps = gather(contacts, Math.ceil(OPENINGS.near * corridor), walls.binary.width).map(describe);
  const ofMain = withoutCracks(gaps.filter(({ region }) => region === main));
  const isDoor = ({ width, region }: Gap): boolean =>
    region !== main &&
    width <= OPENINGS.widestDoor * corridor &&
    floor.areaOf(region) >= OPENINGS.leastCells * corridor ** 2;
  const openings = ofMain.length >= 2 ? ofMain : withoutCracks([...ofMain, ...gaps.filter(isDoor)]);
  const doors = ofMain.filter(({ width }) => width <= OPENINGS.widestDoor * corridor).length;
  const explained = (doors > 2 && doors <= OPENINGS.mostOpenings ? doors : 2) * OPENINGS.widestDoor * corridor;
  return {
    openings: openings.map(({ x, y }) => ({ x, y })),
    leak: Math.max(0, ofMain.reduce((sum, { width }) => sum + width, 0) - explained) / boundary.length,
    hasConcavities: contacts.length > explained,
  };
}

/** The steps to the nearest wall in any of eight directions, up to `most`. */
function roomAt({ binary, hull, arrows }: Walls, at: Pixel, most: number): number {
  for (let steps = 1; steps < most; steps++) {
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const x = at.x + COLUMN_STEP[direction] * steps;
      const y = at.y + ROW_STEP[direction] * steps;
      const isForeground = holds(hull, x, y) && binary.values[y * binary.width + x] === FOREGROUND;
      if (isForeground && !arrows.some((arrow) => isInBox(arrow, x, y))) return steps;
    }
  }
  return most;
}

/** Groups the contacts of one region that lie in neighbouring squares of a coarse grid. */
function gather(contacts: readonly Contact[], square: number, width: number): Contact[][] {
  const stride = width + 1;
  const keyOf = ({ x, y }: Pixel): number => Math.floor(y / square) * stride + Math.floor(x / square);
  const keys = [0, ...ROW_STEP.map((rows, direction) => rows * stride + COLUMN_STEP[direction])];
  const occupants = new Map(contacts.map((contact, index) => [keyOf(contact), index]));
  const sets = new DisjointSets(contacts.length);
  for (const [index, contact] of contacts.entries()) {
    for (const offset of keys) {
      const other = occupants.get(keyOf(contact) + offset);
      if (other !== undefined && contacts[other].region === contact.region) sets.join(index, other);
    }
  }
  const stretches = contacts.map((): Contact[] => []);
  for (const [index, contact] of contacts.entries()) stretches[sets.find(index)].push(contact);
  return stretches.filter((stretch) => stretch.length > 0);
}

function describe(stretch: readonly Contact[]): Gap {
  const room = mostRoom(stretch);
  const roomiest = stretch.filter((contact) => contact.room === room);
  const width = stretch.length;
  // The rays that measure room can all miss the ends of slanting walls.
  return { ...roomiest[roomiest.length >> 1], room: Math.min(room, Math.ceil(width / 2)), width };
}

function withoutCracks(gaps: readonly Gap[]): Gap[] {
  const least = OPENINGS.leastShare * mostRoom(gaps);
  return gaps.filter(({ room }) => room >= least);
}

function mostRoom(contacts: readonly Contact[]): number {
  return contacts.reduce((most, { room }) => Math.max(most, room), 0);
}
