import { MazeError, type Mention, phrase, quote, type Reading, type Warning } from "../grid/errors.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { checkChoice, checkNumber, checkOptionNames } from "../grid/options.js";
import { buildMaze } from "./build/build-maze.js";
import { placementOf } from "./build/placement.js";
import { outcomeOf } from "./build/solve-built.js";
import { candidateEnds } from "./decide/candidate-ends.js";
import type { Hypothesis } from "./decide/rules.js";
import { type Finding, findings, type Outcome } from "./decide/rules.js";
import { findMaze, type Hints } from "./find-maze.js";
import { checkPixels, FULL, flattened, type Pixel, type Pixels } from "./image/images.js";
import { WALL_SHADES, type WallShade } from "./measure/background.js";

/** What to assume of a picture, instead of working it out. */
export interface PictureReadOptions {
  /** The pixel where the route starts. */
  readonly from?: Pixel | undefined;
  /** The pixel where it ends, or a list of them. */
  readonly to?: Pixel | readonly Pixel[] | undefined;
  /** How much a pixel must differ from the floor to be a wall, from 1 to 99 percent. Lower it to keep faint walls. */
  readonly threshold?: number | undefined;
  /** Whether the walls are darker or lighter than the floor. */
  readonly wall?: WallShade | undefined;
}

/** How to read a picture. */
export interface FromPixelsOptions extends PictureReadOptions {
  /** Told of anything that was a guess, and of why no ends were chosen. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** How the command and the page read a picture. */
export interface ReadPictureOptions extends PictureReadOptions {
  /** Where there can be no answer, gives the walls without ends, so that they can still be drawn. */
  readonly showWalls?: boolean | undefined;
}

/** A warning, with the pixels that it speaks of, such as where a route crosses a faint line. */
export interface PictureWarning extends Warning {
  readonly pixels: readonly Pixel[];
}

/** A maze, with all that was learnt in finding it. */
export interface PictureReading {
  readonly maze: Maze;
  /** The picture, without its transparency. */
  readonly picture: Pixels;
  readonly hypothesis: Hypothesis;
  readonly warnings: readonly PictureWarning[];
  /** Where the picture does not settle the ends, the likeliest pairs. */
  readonly alternatives: readonly Reading[];
  /** With `showWalls`, what would otherwise have been thrown. */
  readonly refusal?: MazeError;
}

/** The range of a threshold, in percent. */
const THRESHOLDS = { least: 1, most: 99 };

/** What a message can suggest. */
const FROM: Mention = { option: "from", isXY: true };
const TO: Mention = { option: "to", isXY: true };
const THRESHOLD: Mention = { option: "threshold" };
const DRAWING: Mention = { option: "toSvg" };
const GIVE_ENDS = [
  "; if there is one, crop the picture to it, or give its ends with ",
  { ...FROM, placeholder: "X,Y" },
  " and ",
  { ...TO, placeholder: "X,Y" },
];
/** A message names at most this many pixels. */
const MOST_NAMED = 3;

/**
 * Finds the maze in a picture. A regular square maze comes back cell by cell; any other as a fine grid whose cheapest
 * routes follow the middle of the corridors. Where the picture leaves its ends in doubt, the maze has none.
 *
 * @example
 * const maze = fromPixels(context.getImageData(0, 0, width, height));
 * const line = routePixels(maze, solve(maze));
 */
export function fromPixels(pixels: Pixels, options: FromPixelsOptions = {}): Maze {
  checkOptionNames(options, ["from", "to", "threshold", "wall", "onWarning"]);
  const { maze, warnings } = readPicture(pixels, options);
  for (const warning of warnings) options.onWarning?.(phrase(warning));
  return maze;
}

/** {@link fromPixels}, with all that was learnt on the way. */
export function readPicture(pixels: Pixels, options: ReadPictureOptions): PictureReading {
  const picture = flattened(checkPixels(pixels));
  const hints = hintsFrom(picture, options);
  const found = findMaze(picture, hints);
  const hypothesis = found ?? (options.showWalls ? findMaze(picture, { ...hints, isVouchedFor: true }) : undefined);
  if (!hypothesis && (hints.isVouchedFor || options.showWalls))
    throw new MazeError("syntax", "there is no maze in this picture: it is all one colour, or nearly");
  if (!hypothesis) throw noMaze("no two colours stand out as wall and floor");
  // Building is the costly part, and a fatal fault needs none of it.
  const [gravest] = hypothesis.faults;
  if (gravest?.verdict === "fatal" && !hints.isVouchedFor && !options.showWalls) throw noMaze(gravest.cause);
  const maze = buildMaze(hypothesis);
  const outcome = outcomeOf(hypothesis, maze);
  const error = errorIn(outcome, hints);
  if (!error) return { picture, hypothesis, ...settleEnds(outcome, maze) };
  if (!options.showWalls) throw error;
  return {
    picture,
    hypothesis,
    maze: createMaze(maze.terrain, { goals: [] }),
    warnings: [],
    alternatives: [],
    refusal: error,
  };
}

/** Where a reading's ends came from. Only a maze's own cells have exits for a start to head for, so a fine grid keeps its goals. */
export function sourceOfEnds({ maze, hypothesis }: PictureReading): "none" | "openings" | "stated" {
  if (maze.goals.length === 0) return "none";
  return hypothesis.ends.source === "openings" && placementOf(maze)?.kind === "cells" ? "openings" : "stated";
}

function noMaze(cause: string): MazeError {
  return new MazeError("syntax", [`no maze was found in this picture, because ${cause}`, ...GIVE_ENDS]);
}

/** Why there can be no answer, and no question either. */
function errorIn(outcome: Outcome, { isVouchedFor, threshold }: Hints): MazeError | undefined {
  const [refusal] = isVouchedFor ? [] : findings("refuse", outcome);
  if (refusal) return noMaze(refusal.cause);
  const [unclear] = findings("unclear", outcome);
  if (unclear)
    return new MazeError("ambiguous", [`${unclear.cause}; put `, FROM, " and ", TO, " in an opening or a corridor"]);
  const [doubt] = outcome.ends.source === "given" && threshold === undefined ? findings("doubt", outcome) : [];
  const remedy = "straighten the picture and crop it to the maze, use a sharper one, or set ";
  return doubt && new MazeError("ambiguous", [`the walls are in doubt, because ${doubt.cause}; ${remedy}`, THRESHOLD]);
}

/** Keeps the ends that Clew chose only if nothing casts doubt on them. With given ends, there is nothing left to ask. */
function settleEnds(outcome: Outcome, maze: Maze): Omit<PictureReading, "picture" | "hypothesis"> {
  const { given, ends } = outcome;
  const isChosen = ends.source !== "given" && ends.source !== "none";
  const doubt = isChosen
    ? (findings("ask", outcome).next().value ?? findings("doubt", outcome).next().value)
    : undefined;
  if (!doubt && ends.source !== "none") {
    const warnings = Array.from(findings("warn", outcome), (one) => warningOf(one, "", ["check with ", DRAWING]));
    return { maze, warnings, alternatives: [] };
  }
  const warnings = doubt
    ? [warningOf(doubt, "the ends are in doubt, because ", ["choose them with ", FROM, " and ", TO])]
    : [];
  const kept = { start: given.start && maze.start, goals: given.goals.length > 0 ? maze.goals : [] };
  return { maze: createMaze(maze.terrain, kept), warnings, alternatives: candidateEnds(outcome) };
}

function warningOf({ cause, places }: Finding, lead: string, remedy: readonly (string | Mention)[]): PictureWarning {
  const named = places.slice(0, MOST_NAMED).map(({ x, y }) => `${x},${y}`);
  const more = places.length > MOST_NAMED ? ` and ${places.length - MOST_NAMED} more` : "";
  const where = named.length > 0 ? ` (at ${named.join(" and ")}${more})` : "";
  return { reason: [`${lead}${cause}${where}; `, ...remedy], pixels: places };
}

function hintsFrom(picture: Pixels, { from, to, threshold, wall }: PictureReadOptions): Hints {
  const { least, most } = THRESHOLDS;
  return {
    given: {
      start: from === undefined ? undefined : checkPixel(picture, "start", from),
      goals: [to ?? []].flat().map((goal) => checkPixel(picture, "goal", goal)),
    },
    wall: wall === undefined ? undefined : checkChoice("wall", wall, WALL_SHADES),
    threshold: threshold === undefined ? undefined : (checkNumber("threshold", threshold, least, most) * FULL) / 100,
    isVouchedFor: [from, to, threshold, wall].some(Boolean),
  };
}

function checkPixel({ width, height }: Pixels, end: string, at: Pixel): Pixel {
  if (!Number.isInteger(at?.x) || !Number.isInteger(at?.y)) {
    throw new MazeError("invalid-position", `the ${end} is ${quote(at)}, but must be { x, y } in whole pixels`);
  }
  const { x, y } = at;
  const fits = (across: number, down: number): boolean => across >= 0 && across < width && down >= 0 && down < height;
  if (fits(x, y)) return { x, y };
  const hint = fits(y, x) ? `; did you mean ${y},${x}?` : "";
  throw new MazeError(
    "outside",
    `the ${end}, ${x},${y}, is outside this picture of ${width} by ${height} pixels${hint}`,
  );
}
