// The candidates for how the numbers of a header give the ends: in which order, and counted from what.

import { MazeError } from "../../grid/errors.js";
import { describeSize, isInside, isSame, type Position } from "../../grid/position.js";
import type { ReadOptions } from "../format.js";
import { ORDERS, type Order } from "../text/header.js";
import { type Numbers, passedOver } from "./numbers.js";
import { type Charge, POINTS, pointsIf } from "./score.js";

/** The ends that a header gives, if it gives any, and how they are counted. */
export interface Placement {
  readonly counting?: { readonly order: Order; readonly headerBase: 0 | 1 };
  readonly ends: readonly Position[];
  readonly charges: readonly Charge[];
}

/** What is known of a grid when its header's ends are placed. */
export interface GridFacts {
  readonly usualOrder: Order;
  /** The marked ends, the start first. */
  readonly marked: readonly Position[];
  readonly hasMarkedStart: boolean;
  isFloor(at: Position): boolean;
}

/** Every way to count the pairs that gives other ends, and the one that passes over them. */
export function placementsOf(
  numbers: Numbers,
  { order: given, headerBase }: ReadOptions,
  facts: GridFacts,
): Placement[] {
  if (numbers.ends.length === 0) return [{ ends: [], charges: [] }];
  const orders = given ? [given] : [...new Set([numbers.order ?? facts.usualOrder, ...ORDERS])];
  const all = orders.flatMap((order) =>
    (headerBase === undefined ? ([0, 1] as const) : [headerBase]).map((base) =>
      placed(numbers, { order, headerBase: base }),
    ),
  );
  const inside = all.filter(({ ends }) => ends.every(({ row, column }) => isInside(numbers.size, row, column)));
  const distinct = inside.filter(
    (one, index) => inside.findIndex(({ ends }) => ends.every((at, end) => isSame(at, one.ends[end]))) === index,
  );
  const unused = numbers.isFullHeader
    ? POINTS.unusedFullHeader
    : POINTS.unusedNumbers + (facts.hasMarkedStart ? 0 : POINTS.bothEndsOnWall);
  const isFault = inside.length === 0 && (numbers.isFullHeader || !facts.hasMarkedStart);
  const fault = (): MazeError => outside(numbers, all[0].ends);
  return [
    ...distinct.map((one) => ({
      ...one,
      charges: chargesFor(one, numbers, facts, { usual: orders[0], isBaseGiven: headerBase !== undefined }),
    })),
    { ends: [], charges: [isFault ? { points: POINTS.wrongSize, fault } : passedOver(numbers.ends[0], unused)] },
  ];
}

/** How a placement counts, in words. */
export function describeCounting({ order, headerBase }: NonNullable<Placement["counting"]>): string {
  return `${order === "rows-first" ? "row and column" : "column and row"} from ${headerBase}`;
}

/** A pair of the numbers, as it is written: 0 for the start's, 1 for the goal's. */
export function pairAt({ ends }: Numbers, index: number): string {
  return `${ends[2 * index].value} ${ends[2 * index + 1].value}`;
}

function placed({ ends: numerals }: Numbers, counting: NonNullable<Placement["counting"]>): Required<Placement> {
  const ends = Array.from({ length: numerals.length / 2 }, (_, index) => {
    const pair = numerals.slice(2 * index, 2 * index + 2).map(({ value }) => value - counting.headerBase);
    const [row, column] = counting.order === "rows-first" ? pair : pair.reverse();
    return { row, column };
  });
  return { counting, ends, charges: [] };
}

function chargesFor(
  { counting, ends }: Required<Placement>,
  { isFullHeader, order: shown }: Numbers,
  { marked, hasMarkedStart, isFloor }: GridFacts,
  { usual, isBaseGiven }: { usual: Order; isBaseGiven: boolean },
): Charge[] {
  const walled = ends.filter((at) => !isFloor(at)).length;
  const isAtMark = marked.some((at) => isSame(at, ends[0]));
  const fromOne = isFullHeader ? POINTS.fullHeaderFromOne : POINTS.countedFromOne;
  // A full header may put an end in a wall on purpose, but where the counting is open, that is strong evidence.
  const onWall =
    walled === ends.length || (walled > 0 && !isFullHeader) ? POINTS.bothEndsOnWall : walled * POINTS.oneEndOnWall;
  const warning = { reason: "the header's ends are used, not the marked ones" };
  return [
    { points: onWall + (counting.headerBase === 1 && !isBaseGiven ? fromOne : 0) },
    { points: counting.order === usual ? 0 : POINTS.otherOrder + (isFullHeader && shown ? 0 : POINTS.prose) },
    pointsIf(isAtMark, POINTS.endAtMark),
    ...(hasMarkedStart && !isAtMark ? [{ points: POINTS.endAwayFromMark, warning }] : []),
  ];
}

function outside(numbers: Numbers, ends: readonly Position[]): MazeError {
  const index = ends.findIndex(({ row, column }) => !isInside(numbers.size, row, column));
  const reason = `the ${index ? "finish" : "start"} ${pairAt(numbers, index)} is outside this maze of ${describeSize(numbers.size)}`;
  return new MazeError("outside", reason, { line: numbers.ends[2 * index].line });
}
