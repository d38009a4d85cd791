/**
 * Reads a grid of any dialect. Each part of a dialect has candidates: how lines split (cells.ts), where the grid is
 * (blocks.ts), what the other lines are (notes.ts, numbers.ts), what each symbol means (legends.ts) and how the ends are
 * counted (placements.ts). Whole readings are scored by what they leave unexplained (score.ts). Then one rule decides:
 *
 * - If the best reading has a fault, or explains too little, the file is refused.
 * - If no reading that gives another answer comes near it, it is the answer.
 * - Otherwise Clew asks, and offers only readings that their options do choose.
 */

import { MazeError, MOST_READINGS, quote, type Reading, type Warning, type Wording } from "../../grid/errors.js";
import { tileTerrain } from "../../grid/terrain.js";
import { counted } from "../../grid/words.js";
import { solve } from "../../queries/solve.js";
import { survey } from "../../queries/survey.js";
import type { ParseResult, ReadOptions } from "../format.js";
import { isWordList } from "../text/line-kinds.js";
import type { Source } from "../text/source.js";
import { USUAL_MARKS } from "./conventions.js";
import { type Layout, layoutsOf } from "./layouts.js";
import { spelled } from "./legends.js";
import { describeCounting, pairAt } from "./placements.js";
import { isMatrix, mazeOf, readingsOf, type WholeReading } from "./readings.js";
import { CLEAR_LEAD, notAMaze, POINTS, scoreOf } from "./score.js";
import { MOST_CELLS_SURVEYED } from "./shape.js";

/** A grid that was read. It is a `matrix` if its terrain is written in numbers. */
export interface GridFile extends ParseResult {
  readonly format: "tiles" | "matrix";
}

/** The reading that was taken, and the others of the same grid. */
export interface Decision {
  readonly best: WholeReading;
  readonly others: readonly WholeReading[];
}

/** A reading that is this far behind is not worth offering, even where the best one lacks an end. */
const FAR_BEHIND = POINTS.notAMaze;
/** Some alternatives will turn out to lack an end too. */
const MOST_ALTERNATIVES = 2 * MOST_READINGS;
/** A file whose first lines are this many words is a list of them. It is more than may stand above a grid. */
const LINES_OF_WORDS = 100;

/** Reads a grid of tiles, or of bit masks. */
export function readGrid(source: Source, options: ReadOptions): GridFile {
  const { best, others } = decide(source, options);
  const { layout, legend, placement, masks } = best;
  const { counting } = placement;
  const ends = counting
    ? placement.ends.map(
        (_, at) => `${pairAt(layout.numbers, at)}: the ${at ? "goal" : "start"}, ${describeCounting(counting)}`,
      )
    : [];
  const named = {
    wall: options.wall ?? (spelled(legend.wall) || (isMatrix(best) ? "1" : "")),
    floor: spelled(legend.floor) || undefined,
  };
  const found = mazeOf(best);
  const hasOneMark = !counting && (legend.start.length === 0) !== (legend.goal.length === 0);
  const opening = { reason: `the only opening is taken as the ${legend.start.length > 0 ? "goal" : "start"}` };
  const usesOpening = hasOneMark && found.maze.start !== undefined && found.maze.goals.length > 0;
  return {
    ...found,
    ...(masks ? {} : named),
    format: isMatrix(best) ? "matrix" : "tiles",
    start: spelled(legend.start) || undefined,
    goal: spelled(legend.goal) || undefined,
    order: counting?.order,
    header: [...layout.numbers.meanings, ...(masks ? [masks.meaning] : []), ...ends],
    alternatives: alternativesTo(best, others),
    warnings: [
      ...best.charges.flatMap(({ warning }) => warning ?? []),
      ...orderWarning(best, others),
      ...(usesOpening ? [opening] : []),
    ],
  };
}

/** The readings to offer if the best one lacks an end. To overlook an S or an E is no way to find one. */
function alternativesTo(best: WholeReading, others: readonly WholeReading[]): Reading[] {
  const letters = marksOf(best).filter((symbol) => USUAL_MARKS.test(symbol));
  return others
    .filter((other) => letters.every((symbol) => marksOf(other).includes(symbol)))
    .slice(0, MOST_ALTERNATIVES)
    .map((other) => offerOf(other, differences([best, other])));
}

function marksOf({ legend }: WholeReading): string[] {
  return [...legend.start, ...legend.goal];
}

/** The rule. It throws a refusal or a question. */
export function decide(source: Source, options: ReadOptions): Decision {
  // An option may name a symbol that a sample lacks.
  const likeliest = (sampled: Layout[]): Layout => readingsOf(sampled, {})[0].layout;
  const layouts = source.opening.length > 0 ? layoutsOf(source.text, options.order, likeliest) : [];
  if (layouts.length === 0) throw notAMaze("it has no rows of tiles or numbers");
  const { file } = layouts[0];
  const samples = Array.from(file.all.subarray(0, LINES_OF_WORDS), (line) => file.sampleOf(line));
  if (!(options.wall ?? options.floor) && isWordList(samples)) throw notAMaze("it is a list of words");
  const decision = choose(layouts, options);
  const fault = decision.best.charges.find((charge) => charge.fault)?.fault;
  if (fault) throw fault();
  if (scoreOf(decision.best.charges) > POINTS.tooMuch) throw notAMaze("no reading explains most of its lines");
  if (rivalsOf(decision).length === 0) return decision;
  // Whoever names the terrain may not need the ends, so those are only offered.
  if ((options.wall ?? options.floor) && !differences([decision.best, ...rivalsOf(decision)]).counting)
    return withoutMarks(decision, options);
  throw question(decision, (more) => choose([decision.best.layout], { ...options, ...more }));
}

function withoutMarks({ best, others }: Decision, options: ReadOptions): Decision {
  const { start, goal } = best.legend;
  const legend = { ...best.legend, start: options.start ? start : [], goal: options.goal ? goal : [] };
  const charges = best.charges.filter((charge) => !best.legend.charges.includes(charge));
  return { best: { ...best, legend, charges }, others: [best, ...others] };
}

function choose(layouts: readonly Layout[], options: ReadOptions): Decision {
  const [best, ...rest] = readingsOf(layouts, options);
  const isWorthOffering = (other: WholeReading): boolean =>
    other.layout === best.layout &&
    lead(best, other) < FAR_BEHIND &&
    (other.legend.wall.length > 0 || lead(best, other) < CLEAR_LEAD) &&
    !other.charges.some(({ fault }) => fault);
  return { best, others: rest.filter(isWorthOffering) };
}

function lead(best: WholeReading, other: WholeReading): number {
  return scoreOf(other.charges) - scoreOf(best.charges);
}

function rivalsOf({ best, others }: Decision): WholeReading[] {
  return others.filter((other) => lead(best, other) < CLEAR_LEAD && !givesSameAnswer(best, other));
}

/** Readings that only swap the ends, or differ in things that lie off the route, get a warning and no question. */
function givesSameAnswer(one: WholeReading, other: WholeReading): boolean {
  const endsOf = (reading: WholeReading): string =>
    JSON.stringify(reading.placement.counting ? reading.placement.ends : marksOf(reading).sort());
  const changed = one.table.symbols.filter(
    (symbol) => one.legend.wall.includes(symbol) !== other.legend.wall.includes(symbol),
  );
  if (endsOf(one) !== endsOf(other)) return false;
  if (changed.length === 0) return true;
  const areItems = changed.every((symbol) => one.legend.others.includes(symbol) && !one.table.onBorder.has(symbol));
  if (!areItems || one.table.codes.length > MOST_CELLS_SURVEYED || one.table.count(one.legend.start[0]) > 1)
    return false;
  const [steps, otherSteps] = [one, other].map((reading) => {
    const { maze } = mazeOf(reading);
    return maze.start && maze.goals.length > 0 ? (solve(maze)?.steps ?? Infinity) : Number.NaN;
  });
  return steps === otherSteps;
}

/** The parts in which some readings differ. */
function differences(readings: readonly WholeReading[]): Record<"wall" | "marks" | "counting", boolean> {
  const differ = (keyOf: (reading: WholeReading) => unknown): boolean =>
    new Set(readings.map((one) => JSON.stringify(keyOf(one)))).size > 1;
  return {
    wall: differ(({ legend }) => legend.wall),
    marks: differ(({ legend }) => [legend.start, legend.goal]),
    counting: differ(({ placement }) => placement.counting),
  };
}

function offerOf({ legend, placement: { counting } }: WholeReading, parts: ReturnType<typeof differences>): Reading {
  const { wall, floor, start, goal } = legend;
  const list = (symbols: readonly string[]): string =>
    symbols.map((symbol) => (symbol === " " ? "blank" : symbol)).join(" ") || "nothing";
  const marks = Object.entries(parts.marks ? { start, goal } : {}).filter(([, symbols]) => symbols.length > 0);
  const ends = marks.map(([name, symbols]) => `, ${list(symbols)} is the ${name}`).join("");
  const hasLegend = parts.wall || parts.marks;
  // Naming the floor is what says that a symbol is no mark.
  const terrain = {
    ...(wall.length > 0 && { wall: spelled(wall) }),
    ...((wall.length === 0 || (parts.marks && marks.length < 2)) && floor.length > 0 && { floor: spelled(floor) }),
  };
  return {
    description: [
      ...(hasLegend ? [`${list(wall)} is wall${ends} and ${list(floor)} is floor`] : []),
      ...(parts.counting && counting ? [`the header gives ${describeCounting(counting)}`] : []),
    ].join("; "),
    options: {
      ...(hasLegend && terrain),
      ...Object.fromEntries(marks.map(([name, symbols]) => [name, spelled(symbols)])),
      ...(parts.counting && counting),
    },
  };
}

function question(decision: Decision, chooseWith: (options: ReadOptions) => Decision): MazeError {
  const { best, others } = decision;
  const distinct = [best];
  for (const other of others.filter((one) => lead(best, one) < 2 * CLEAR_LEAD)) {
    if (distinct.length < MOST_READINGS && !distinct.some((one) => givesSameAnswer(one, other))) distinct.push(other);
  }
  const parts = differences(distinct);
  const readings = distinct.flatMap((reading) => {
    const offer = [parts, { wall: true, marks: true, counting: true }]
      .map((some) => offerOf(reading, some))
      .find(({ options }) => {
        const chosen = chooseWith(options);
        return (
          givesSameAnswer({ ...chosen.best, legend: { ...chosen.best.legend, others: [] } }, reading) &&
          rivalsOf(chosen).length === 0
        );
      });
    const { floor, regions } = survey(tileTerrain(reading.table.cellsWithout(reading.legend.wall)));
    const facts = parts.wall ? ` (${counted(floor, "floor tile")}, ${counted(regions, "region")})` : "";
    return offer ? [{ ...offer, description: offer.description + facts }] : [];
  });
  const { reason, place } = doubtBetween(best, distinct[1]);
  return new MazeError("ambiguous", reason, place, readings);
}

function doubtBetween(best: WholeReading, rival: WholeReading): Warning {
  const { table, layout, legend } = best;
  const give = (reason: string, ...names: string[]): Wording => [
    reason,
    ...names.flatMap((option, at) => [at ? " and " : "", { option }]),
  ];
  const parts = differences([best, rival]);
  const symbol = table.symbols.find((one) => legend.wall.includes(one) !== rival.legend.wall.includes(one));
  if (symbol)
    return {
      reason: give(`${quote(symbol)} could be wall or floor; name the walls with `, "wall"),
      place: table.firstPlaceOf(symbol),
    };
  if (!parts.counting)
    return { reason: give("nothing shows which symbols are the ends; name them with ", "start", "goal") };
  const reason = give("the ends are on floor in more than one way of counting; give ", "headerBase", "order");
  return { reason, place: { line: layout.numbers.ends[0].line } };
}

/** A square does not show its header's order, so the usual one is taken, and that is said where it matters. */
function orderWarning(best: WholeReading, others: readonly WholeReading[]): Warning[] {
  const { counting } = best.placement;
  const swapped = others.find(
    (other) =>
      other.legend === best.legend &&
      other.placement.counting?.headerBase === counting?.headerBase &&
      lead(best, other) <= POINTS.otherOrder + POINTS.oneEndOnWall / 2,
  )?.placement.counting;
  if (!counting || !swapped || best.layout.numbers.order) return [];
  const reason = `a square does not show its header's order, and ${counting.order} is taken; for the other, give `;
  return [{ reason: [reason, { option: "order", value: swapped.order }] }];
}
