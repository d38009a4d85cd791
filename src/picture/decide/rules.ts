/**
 * Every verdict on a picture, in one table. The first rules judge the walls, and so choose among hypotheses. The rest
 * judge the one that was chosen, once it is built and solved: of each verdict, the first rule that holds gives the cause.
 */

import { counted } from "../../grid/words.js";
import { areaOf, holds } from "../image/hull.js";
import { FULL, type Pixel } from "../image/images.js";
import { isLetter, isOnWall } from "../measure/colour-marks.js";
import { hasCorridors } from "../measure/corridors.js";
import { cellsIn, type Layout } from "../measure/layout.js";
import type { RouteMeasures } from "../measure/route-measures.js";
import { RULE } from "../thresholds.js";
import { isStated, listOf } from "./choose-ends.js";
import { type Evidence, evidenceOf, type Origin } from "./evidence.js";

/** One way to see a maze in a picture, and the faults against it, the most serious first. */
export interface Hypothesis extends Evidence {
  readonly faults: readonly WallRule[];
}

/** A hypothesis that was built and solved. What is costly to measure is a function. */
export interface Outcome extends Hypothesis {
  /** The width in pixels of the maze's own cells, where it came back cell by cell. */
  readonly pitch: number | undefined;
  readonly isTiles: boolean;
  readonly hasRoute: boolean;
  /** It is not measured where a grid within its own outline leaves no doubt. */
  readonly route: RouteMeasures | undefined;
  /** Where the route crosses a faint line, and where it squeezes through a crack. */
  readonly crossings: readonly Pixel[];
  readonly cracks: readonly Pixel[];
  /** Whether a route would join the ends if only ink about as strong as the walls counted. */
  readonly isPartedFaintly: () => boolean;
  /** Whether a line of coloured tiles, all taken for wall, runs from the start to a goal. */
  readonly hasRouteOfWalls: () => boolean;
  readonly hasFewColours: () => boolean;
}

interface Rule<Verdict, Facts> {
  readonly verdict: Verdict;
  readonly cause: string | ((facts: Facts) => string);
  readonly holds: (facts: Facts) => boolean | undefined;
  /** The pixels that it speaks of. */
  readonly places?: (facts: Facts) => readonly Pixel[];
}

/** A fatal fault shows that this is no maze, a serious one that it is misread. Sound mazes may have a slight one. */
interface WallRule extends Rule<"fatal" | "serious" | "slight", Evidence> {
  readonly cause: string;
}

/**
 * - `refuse`: this is no maze, unless the caller says that it is.
 * - `unclear`: a given end stands for nothing.
 * - `doubt`: no answer can be trusted, whoever chose the ends, unless the caller says what is a wall.
 * - `ask`: the ends that Clew chose cannot be trusted.
 * - `warn`: there is an answer, and something to check.
 */
type AnswerRule = Rule<"refuse" | "unclear" | "doubt" | "ask" | "warn", Outcome>;

// biome-ignore format: one rule to a line, as a table
const RULES: readonly (WallRule | AnswerRule)[] = [
  // Is it a maze at all? Where nobody chose both ends, the walls alone must show it.
  wall("fatal", "an end is outside the walls", (it) => it.isOutside),
  wall("fatal", "its lines are only a small detail", (it) => it.prominence < RULE.leastProminence),
  wall("fatal", "it has too few cells", (it) => !isStated(it.ends) && isTooSimple(it)),
  wall("fatal", "its lines are scattered or uneven", isNoise),
  // Have the walls been taken for the floor?
  wall("serious", "an end lies on a wall", (it) => (isGiven(it) && it.isOnWall) || hasMarkOnWall(it)),
  wall("serious", "much of the floor is cut off", (it) => it.unreachedShare > RULE.mostUnreached.sound && !(isStated(it.ends) && it.isSolvable && isMarked(it))),
  wall("serious", "the dark lines may be the walls", isPaperTakenForWall),
  wall("serious", "the walls are hard to make out", isRagged),
  wall("slight", "the walls are wider than the corridors", hasThickWalls),
  wall("slight", "the floor runs right round the maze", (it) => it.isRinged && !it.isFloorShown && cellsIn(it) >= RULE.fewestCells.ring),
  wall("slight", "much of the outer wall is missing", (it) => it.isUnbounded || it.leak > RULE.mostLeak),

  // Any icon, chart or page of text has ink with paper round it, so a maze must give one positive sign.
  answer("refuse", (it) => it.faults[0].cause, (it) => it.faults[0]?.verdict === "fatal"),
  answer("refuse", "its lines form no grid and no winding corridors", (it) => !hasSoundGrid(it) && !isMarkedField(it) && !hasCorridors(it)),
  answer("unclear", "an end is outside the maze, and it is not clear which opening it stands for", (it) => it.meant.margin === "unclear"),

  // "No route" is said only where the walls are certain.
  answer("doubt", "no route joins the ends, but the corridors are too narrow to be sure", (it) => !it.hasRoute && !isSharp(it)),
  answer("doubt", "no route joins the ends, but the maze may have no outer wall", (it) => !it.hasRoute && isPartedByHull(it)),
  answer("doubt", (it) => `no route joins the ends, but ${it.faults[0].cause}`, (it) => !it.hasRoute && isMisread(it)),
  answer("doubt", "no route joins the ends, but one is shut into a small space", (it) => !it.hasRoute && isShutIn(it)),
  answer("doubt", "no route joins the ends, but the floor is in many pieces", (it) => !it.hasRoute && !it.pitch && !isDrawnMarks(it) && it.unreachedShare > RULE.mostUnreached.whole),
  answer("doubt", "no route joins the ends, but what parts them is fainter than the walls", (it) => !it.hasRoute && it.isPartedFaintly()),
  answer("doubt", "no route joins the ends, but wall and floor may have changed places", (it) => !it.hasRoute && it.isSolvableInverted),
  // A route goes through the maze, not round it.
  answer("doubt", "the route goes round the outside of the maze", goesRound),
  answer("doubt", "the route keeps to the edge of the maze", keepsToEdge),

  // Are these the ends that anyone would choose?
  answer("ask", describeOpeningsAndMarks, (it) => it.ends.source === "guess"),
  answer("ask", "something else that is coloured may be an end", (it) => it.ends.source === "mark" && it.background.ignoresColour),
  answer("ask", "the coloured tiles between the marks may be a route, and not a wall", mayShowRoute),
  answer("ask", "spots of colour in a photo may not be marks", (it) => isMarked(it) && isPhoto(it) && !it.pitch && !arePlainMarks(it)),
  answer("ask", "the marks may be letters", (it) => isMarked(it) && !it.pitch && it.marks.flat().some((mark) => isLetter(mark, it.hues))),
  answer("ask", (it) => it.faults[0].cause, (it) => it.faults.some(({ verdict }) => verdict !== "slight" || !needsNoOuterWall(it))),
  answer("ask", "a shadow may have been taken for a wall", (it) => lacksGridAndMarks(it) && it.background.ignoresShade),
  answer("ask", "the walls are too faint to show their openings", (it) => lacksGridAndMarks(it) && isFaintPhoto(it)),
  answer("ask", "the dark lines may be the walls", (it) => lacksGridAndMarks(it) && it.background.wall === "light" && it.widths.wall > it.widths.corridor),
  answer("ask", "no route joins the likeliest two", (it) => !it.hasRoute && !isDrawnMarks(it) && !isCleanGrid(it)),
  answer("ask", "the route hardly enters the maze", (it) => !it.pitch && !isDrawnMarks(it) && it.route && it.route.reach < RULE.leastReach),
  answer("ask", "the only route squeezes through a crack in a wall", (it) => lacksGridAndMarks(it) && it.cracks.length > 0, (it) => it.cracks),

  answer("warn", "the walls are hard to make out", (it) => isGiven(it) && (it.faults.length > 1 || it.faults[0]?.verdict === "fatal")),
  answer("warn", "took the coloured tiles between the ends for a wall, but they may be a route", mayShowRoute),
  answer("warn", "the route crosses a faint line, since there is no other way", (it) => it.crossings.length > 0, (it) => it.crossings),
  answer("warn", "the route squeezes through what may be a crack in a wall", (it) => it.cracks.length > 0, (it) => it.cracks),
  answer("warn", "the walls are so faint that the route may cross one unseen", (it) => it.hasRoute && isFaintPhoto(it)),
  answer("warn", "took a faint line across an entrance for no wall", (it) => it.hadLineAcrossEntrance),
  answer("warn", "closed small gaps in the walls", (it) => it.background.isBroken),
  answer("warn", "took nothing coloured for a wall", (it) => it.background.ignoresColour),
  answer("warn", "an end is outside the maze, so it stands for the opening that it faces", (it) => it.meant.margin === "facing", (it) => listOf(it.meant).filter((end) => it.openings.includes(end))),
  answer("warn", "an end is outside the maze and faces no opening, so it stands for the nearest corridor", (it) => it.meant.margin === "beside"),
];

function wall(verdict: WallRule["verdict"], cause: string, holds: WallRule["holds"]): WallRule {
  return { verdict, cause, holds };
}

function answer(
  verdict: AnswerRule["verdict"],
  cause: AnswerRule["cause"],
  holds: AnswerRule["holds"],
  places: AnswerRule["places"] = () => [],
): AnswerRule {
  return { verdict, cause, holds, places };
}

/** Chooses a layout's ends, and puts it to the rules about walls. */
export function toHypothesis(seen: Layout & Origin): Hypothesis {
  const evidence = evidenceOf(seen);
  return {
    ...evidence,
    faults: RULES.filter((rule): rule is WallRule => !rule.places).filter(({ holds }) => holds(evidence)),
  };
}

/** A reason to doubt an answer, and the pixels that it speaks of. */
export interface Finding {
  readonly cause: string;
  readonly places: readonly Pixel[];
}

/** What the rules with one verdict find, in their order. Each is tested only when the next finding is asked for. */
export function* findings(verdict: AnswerRule["verdict"], outcome: Outcome): Generator<Finding, undefined> {
  for (const { cause, holds, places } of RULES.filter((rule) => rule.verdict === verdict)) {
    if (holds(outcome))
      yield { cause: typeof cause === "string" ? cause : cause(outcome), places: places?.(outcome) ?? [] };
  }
}

function mayShowRoute(it: Outcome): boolean {
  return it.pitch !== undefined && it.isTiles && it.hasRouteOfWalls();
}

function isGiven({ ends }: Evidence): boolean {
  return ends.source === "given";
}

function isMarked({ ends }: Evidence): boolean {
  return ends.source === "marks" || ends.source === "mark";
}

function isPhoto({ background }: Evidence): boolean {
  return background.isUneven || background.ignoresShade === true;
}

function isFaintPhoto({ background, binary }: Evidence): boolean {
  return background.isUneven && binary.threshold < RULE.faintThreshold;
}

function isDrawnMarks({ ends, background }: Evidence): boolean {
  return ends.source === "marks" && !background.isUneven && !background.isBroken;
}

/** Between thin walls, a mark that fills its cell has ink at its corners too. */
function hasMarkOnWall({ marks, binary, widths }: Evidence): boolean {
  return 2 * widths.wall >= widths.corridor && marks.flat().some((mark) => isOnWall(binary, mark));
}

/** Glare, fringes and corner targets make spots of one colour, but seldom one each of two, or one solid disc. */
function arePlainMarks({ marks, widths }: Evidence): boolean {
  const [first, second] = marks.flat();
  const isDisc = first.area >= RULE.leastDisc * widths.corridor ** 2;
  return marks.length <= 2 && marks.every((ofColour) => ofColour.length === 1) && (second !== undefined || isDisc);
}

/** Some letter or shape will always enclose a few cells, so a small part of the picture, or a fallback, must show many. */
function isTooSimple(it: Evidence): boolean {
  const { binary, hull, widths, reached, isFallback, ends } = it;
  const isFragment =
    areaOf(hull) < RULE.fragment * (it.background.sheet ? areaOf(it.background.sheet) : binary.values.length);
  const { maze, evident } = RULE.fewestCells;
  if (isFallback && Math.max(...reached) < evident * widths.corridor * (widths.corridor + widths.wall)) return true;
  return cellsIn(it) < (ends.source === "guess" || hasThickWalls(it) || isFragment ? evident : maze);
}

function isNoise(it: Evidence): boolean {
  const { ends, isUnbounded, isFallback, leak, unreachedShare, widths } = it;
  if (ends.source === "given" || (ends.source === "marks" && !isUnbounded)) return false;
  const isSpeckled = widths.corridor <= RULE.speck.corridor && widths.evenCorridors < RULE.speck.even;
  const isUneven = (isSpeckled || isRagged(it)) && !isTwoDoorMaze(it);
  return (isFallback && leak > RULE.mostLeak) || unreachedShare > RULE.mostUnreached.maze || isUneven;
}

function isRagged(it: Evidence): boolean {
  return it.widths.evenWalls + it.widths.evenCorridors < RULE.leastEven && !isTwoDoorMaze(it);
}

function hasThickWalls(it: Evidence): boolean {
  return it.widths.wall > it.widths.corridor * RULE.thickestWall[isTwoDoorMaze(it) ? "twoDoorMaze" : "usual"];
}

/** Whether the floor is one region that joins two openings. That is never so of noise, or with wall and floor exchanged. */
function isTwoDoorMaze({ ends, isSolvable, leak, unreachedShare }: Evidence): boolean {
  return (
    ends.source === "openings" && isSolvable && leak <= RULE.mostLeak / 2 && unreachedShare <= RULE.mostUnreached.whole
  );
}

function isPaperTakenForWall({ background: { wall, colour, strokeShade } }: Evidence): boolean {
  return wall === "light" && strokeShade === "dark" && Math.min(...colour) > FULL / 2;
}

/** A grid seldom fits by chance. A QR code fits one, but its floor is in pieces. */
function hasSoundGrid(it: Outcome): boolean {
  if (!it.pitch || (it.isTiles && it.unreachedShare > RULE.mostUnreached.clean && it.ends.source !== "marks"))
    return false;
  return it.pitch >= RULE.finestReliableTile || it.hasFewColours();
}

/** A start and a goal need no even corridors, if they are drawn among a few obstacles or a long route joins them. */
function isMarkedField(it: Outcome): boolean {
  const isShown = it.ends.source === "marks" || (it.background.sheet && isTwoDoorMaze(it));
  if (isShown && it.route && it.route.reach >= RULE.windingReach) return true;
  const isRoomy = it.unreachedShare <= RULE.mostUnreached.clean && it.widths.corridor >= RULE.narrowestField;
  if (it.background.sheet) return isRoomy && isShown === true;
  return isDrawnMarks(it) && (isRoomy || it.hasFewColours());
}

function isSharp(it: Outcome): boolean {
  return it.widths.corridor >= RULE.narrowestClear || (it.pitch !== undefined && !isPhoto(it));
}

/** Where the outer wall is missing, the hull cuts the corridors that ran along it. A grid shows its own boundary. */
function isPartedByHull(it: Outcome): boolean {
  if (!isGiven(it) || (it.leak <= RULE.mostLeak && it.unreachedShare <= RULE.mostUnreached.sound)) return false;
  return !it.pitch || listOf(it.ends).some(({ x, y }) => !holds(it.hull, x, y));
}

/** A grid of thin walls confirms the walls, but tiles do not show which of their two shades is the floor. */
function isMisread(it: Outcome): boolean {
  if (!isGiven(it) || (it.pitch && !it.isTiles && !it.isOnWall)) return false;
  return it.faults.some(({ verdict }) => !it.pitch || verdict !== "slight" || it.isRinged);
}

function isShutIn(it: Outcome): boolean {
  return !it.pitch && !isDrawnMarks(it) && Math.min(...it.reached) < RULE.leastReached * Math.max(...it.reached);
}

/** Among a few obstacles, a route may go round them. A grid that fits the walls fits the paper round them too. */
function goesRound(it: Outcome): boolean {
  const { route, pitch, isUnbounded, wallsHull, ends } = it;
  if (!route || cellsIn(it) < RULE.fewestCells.evident) return false;
  const isOnPaper = isUnbounded && wallsHull && listOf(ends).every(({ x, y }) => !holds(wallsHull, x, y));
  if (pitch) return route.leavesWalls && isOnPaper === true;
  // What looks like a frame may be the outer wall, with a corridor along it.
  const leaves = isUnbounded === undefined ? route.beyondWalls > RULE.mostBeyondWalls : route.leavesWalls;
  return leaves || route.inConcavities > RULE.mostInConcavities;
}

/** A route may run along the inside of an outer wall that is plainly whole. */
function keepsToEdge(it: Outcome): boolean {
  const { route, pitch, leak, wallsHull, background, faults } = it;
  if (!route || (pitch && !it.isOnWall) || (isStated(it.ends) && cellsIn(it) < RULE.fewestCells.evident)) return false;
  const mayLeak =
    leak > RULE.mostLeak || !!wallsHull || !!background.ignoresShade || !!it.withFaint || faults.length > 0;
  if (isGiven(it)) return mayLeak && route.reach >= RULE.leastReach && route.atEdge > RULE.mostAtEdge.leaky;
  const isWhole =
    !mayLeak &&
    !it.isFallback &&
    leak === 0 &&
    it.unreachedShare <= RULE.mostUnreached.whole &&
    it.openings.length === 2;
  return !isWhole && route.atEdge > RULE.mostAtEdge.usual && route.reach < RULE.windingReach;
}

function describeOpeningsAndMarks({ openings, marks }: Outcome): string {
  const marked = marks.length > 0 ? ` and ${counted(marks.flat().length, "mark")}` : "";
  return `the maze has ${counted(openings.length, "opening")}${marked}`;
}

/** Marks need no outer wall, on a grid or among a few obstacles. Elsewhere a route could slip round the outside. */
function needsNoOuterWall(it: Outcome): boolean {
  return it.ends.source === "marks" && (it.pitch !== undefined || cellsIn(it) < RULE.fewestCells.evident);
}

/** Without a grid or marks to confirm them, walls and openings may be something else. */
function lacksGridAndMarks({ pitch, ends }: Outcome): boolean {
  return !pitch && ends.source !== "marks";
}

/** Every wall of a grid was read cell by cell, so its two openings may have no route. */
function isCleanGrid({ pitch, ends, leak, unreachedShare, background }: Outcome): boolean {
  const isAsDrawn = !background.ignoresColour && !background.isBroken;
  return (
    pitch !== undefined &&
    ends.source === "openings" &&
    leak === 0 &&
    unreachedShare <= RULE.mostUnreached.clean &&
    isAsDrawn
  );
}
