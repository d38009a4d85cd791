import { COLUMN_STEP, DIRECTION_COUNT, ROW_STEP } from "../core/direction.js";
import { CLEAR } from "./ink.js";
import { type Outline, rimOf } from "./outline.js";
import { NO_PATCH, type Patches } from "./patches.js";
import { apart, type Pixel, type Plane } from "./pixels.js";

/** A place where floor meets the hull of the walls. */
export interface Opening {
  /** Its roomiest pixel. */
  readonly at: Pixel;
  /** How far that is from a wall. */
  readonly room: number;
  /** How many pixels of the hull it takes. */
  readonly width: number;
  /** The patch of floor that it leads into. */
  readonly region: number;
}

/** The ways into a maze. */
export interface Openings {
  readonly openings: readonly Opening[];
  /** The share of the hull that is open, beyond what two doors would explain. A whole maze has next to none. */
  readonly leak: number;
}

interface Contact extends Pixel {
  readonly room: number;
  readonly region: number;
}

/** In corridor widths: less room than this is a sliver between the hull and a wall that is not quite straight. */
const LEAST_ROOM = 0.2;
const MOST_ROOM = 2;
const WIDEST_DOOR = 1.5;
/** A region that is shallower than this, in corridor widths, is a dent in the outer wall. */
const LEAST_DEPTH = 2.5;
/** Beside the roomiest opening, one with under this share of its room is a crack. */
const LEAST_SHARE = 0.4;

/** Finds where the largest region of floor meets the hull. Where that is in fewer than two places, others count too. */
export function findOpenings(ink: Plane, outline: Outline, floor: Patches, corridor: number): Openings {
  const rim = rimOf(outline);
  const main = floor.largest[0]?.label;
  const contacts = rim.flatMap((at): Contact[] => {
    const region = floor.labelAt(at);
    if (region === NO_PATCH || (region !== main && floor.areaOf(region) < corridor ** 2)) return [];
    const room = roomAt(ink, at, MOST_ROOM * corridor);
    return room > LEAST_ROOM * corridor ? [{ ...at, room, region }] : [];
  });
  const all = gather(contacts, Math.max(Math.SQRT2, corridor / 2)).map(describe);
  const ofMain = withoutCracks(all.filter(({ region }) => region === main));
  const isDoor = ({ width, region }: Opening): boolean =>
    width <= WIDEST_DOOR * corridor && floor.areaOf(region) >= LEAST_DEPTH * width * corridor;
  const open = ofMain.reduce((sum, { width }) => sum + width, 0);
  return {
    openings:
      ofMain.length >= 2
        ? ofMain
        : withoutCracks([...ofMain, ...all.filter((one) => one.region !== main && isDoor(one))]),
    leak: Math.max(0, open - 2 * WIDEST_DOOR * corridor) / rim.length,
  };
}

/** The steps to the nearest ink in any of eight directions, up to `most`. */
function roomAt({ width, height, values }: Plane, at: Pixel, most: number): number {
  for (let steps = 1; steps < most; steps++) {
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const x = at.x + COLUMN_STEP[direction] * steps;
      const y = at.y + ROW_STEP[direction] * steps;
      if (x >= 0 && x < width && y >= 0 && y < height && values[y * width + x] !== CLEAR) return steps;
    }
  }
  return most;
}

/** Splits contacts, which run round the hull, at every gap. */
function gather(contacts: readonly Contact[], gap: number): Contact[][] {
  const continues = (a: Contact, b: Contact): boolean => a.region === b.region && apart(a, b) <= gap;
  const stretches: Contact[][] = [];
  contacts.forEach((contact, index) => {
    if (index > 0 && continues(contacts[index - 1], contact)) stretches[stretches.length - 1].push(contact);
    else stretches.push([contact]);
  });
  if (stretches.length < 2 || !continues(contacts[contacts.length - 1], contacts[0])) return stretches;
  return [stretches[stretches.length - 1].concat(stretches[0]), ...stretches.slice(1, -1)];
}

function describe(stretch: readonly Contact[]): Opening {
  const room = stretch.reduce((most, contact) => Math.max(most, contact.room), 0);
  const roomiest = stretch.filter((contact) => contact.room === room);
  const { x, y, region } = roomiest[roomiest.length >> 1];
  return { at: { x, y }, room, width: stretch.length, region };
}

function withoutCracks(openings: readonly Opening[]): Opening[] {
  const most = openings.reduce((room, opening) => Math.max(room, opening.room), 0);
  return openings.filter(({ room }) => room >= LEAST_SHARE * most);
}
