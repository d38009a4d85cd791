/** The pairs of ends to offer where a picture does not settle them. */

import type { Reading } from "../../grid/errors.js";
import { MOST_READINGS } from "../../grid/errors.js";
import { longerSide, middleOf, roundnessOf } from "../image/hull.js";
import { distanceBetween, nearestOf, type Pixel } from "../image/images.js";
import { floorNear, regionNear } from "../measure/layout.js";
import { ENDS, OFFERS, RULE } from "../thresholds.js";
import { centreOf, pointedOpenings, pointedPlaces } from "./choose-ends.js";
import type { Hypothesis } from "./rules.js";

/** Somewhere that a route may begin or end. */
interface Place {
  readonly at: Pixel;
  readonly name: string;
  /** How plainly the picture singles it out. */
  readonly weight: number;
}

interface Pair {
  readonly from: Place;
  readonly to: Place;
}

const PARTS = [
  ["top left", "top", "top right"],
  ["left", "centre", "right"],
  ["bottom left", "bottom", "bottom right"],
];

/**
 * Up to four pairs that a route joins: first those with the most marks and openings, and then the farthest apart.
 * Each starts from the marked start, or else from the end that is nearer the top left, where reading begins.
 */
export function candidateEnds(hypothesis: Hypothesis): Reading[] {
  const { given, widths, ends } = hypothesis;
  const places = placesIn(hypothesis);
  const chosen = (at: Pixel, name: string): Place[] => [{ at, name, weight: 0 }];
  const starts = given.start ? chosen(given.start, "the given start") : places;
  const goals = given.goals.length > 0 ? chosen(given.goals[0], "the given goal") : places;
  const regionOf = ({ at }: Place): number => regionNear(hypothesis, at);
  const marked = ends.source === "marks" ? ends.start : undefined;
  const isStart = ({ at }: Place): boolean =>
    !!marked && distanceBetween(at, marked) <= OFFERS.samePlace * widths.corridor;
  const readingOrder = (place: Place): number => (isStart(place) ? -1 : place.at.x + place.at.y);
  const inReadingOrder = ({ from, to }: Pair): Pair =>
    readingOrder(from) > readingOrder(to) ? { from: to, to: from } : { from, to };
  const pairs = starts
    .flatMap((from, index) => goals.slice(starts === goals ? index + 1 : 0).map((to) => ({ from, to })))
    .filter(
      ({ from, to }) =>
        distanceBetween(from.at, to.at) > OFFERS.samePlace * widths.corridor && regionOf(from) === regionOf(to),
    )
    .map((pair) => (starts === goals ? inReadingOrder(pair) : pair));
  const weightOf = ({ from, to }: Pair): number => from.weight + to.weight;
  const span = ({ from, to }: Pair): number => distanceBetween(from.at, to.at);
  return pairs
    .sort((a, b) => weightOf(b) - weightOf(a) || span(b) - span(a))
    .slice(0, MOST_READINGS)
    .map(({ from, to }) => ({ description: `from ${from.name} to ${to.name}`, options: { from: from.at, to: to.at } }));
}

/** The marks and openings, and then the centre and the corners of the largest region of floor. */
function placesIn(hypothesis: Hypothesis): Place[] {
  const { marks, openings, pointers, boundary, floor, widths } = hypothesis;
  const named = (kind: string, weight: number, pixels: readonly Pixel[]): Place[] =>
    (pixels.length > OFFERS.mostShown ? [] : pixels).map((at) => ({
      at,
      name: `the ${kind}${partOf(hypothesis, at)}`,
      weight,
    }));
  const beside = pointers.slice(0, OFFERS.mostShown + 1).flatMap((pointer) => {
    const edge = nearestOf(middleOf(pointer), boundary);
    const isNear =
      distanceBetween(edge, middleOf(pointer)) <= longerSide(pointer) / 2 + OFFERS.beside * widths.corridor;
    return (isNear && floorNear(hypothesis, edge, RULE.fewestCells.ring)) || [];
  });
  const centre = floor.count > 0 ? [centreOf(floor, widths.corridor)] : [];
  const places = [
    ...named("opening at the ", OFFERS.weights.pointed, pointedOpenings(hypothesis)),
    ...named("mark at the ", OFFERS.weights.shown, [...marks.flat().map(middleOf), ...pointedPlaces(hypothesis)]),
    ...named("opening at the ", OFFERS.weights.shown, openings),
    ...named("", 0, cornersOf(hypothesis)),
    ...named("sign at the ", OFFERS.weights.beside, beside),
    ...named("", roundnessOf(hypothesis.hull) >= ENDS.roundness.circle ? OFFERS.weights.beside : 0, centre),
  ].sort((a, b) => b.weight - a.weight);
  const distinct = places.filter(({ at }, index) =>
    places.slice(0, index).every((earlier) => distanceBetween(earlier.at, at) > OFFERS.samePlace * widths.corridor),
  );
  return distinct.map((place) => withUniqueName(place, distinct));
}

/** A place that shares its name with another is named by its pixel too. */
function withUniqueName(place: Place, all: readonly Place[]): Place {
  const sharesName = all.some((other) => other !== place && other.name === place.name);
  return sharesName ? { ...place, name: `${place.name} (${place.at.x},${place.at.y})` } : place;
}

/** The floor that lies farthest along each diagonal, and half a corridor in from there where that is floor too. */
function cornersOf({ floor, widths }: Hypothesis): Pixel[] {
  const [main] = floor.largest;
  if (!main) return [];
  const inset = widths.corridor >> 1;
  const cornerTowards = (across: number, down: number): Pixel => {
    let corner = middleOf(main);
    let farthest = -Infinity;
    floor.eachRun((label, y, left, right) => {
      const x = across < 0 ? left : right - 1;
      if (label === main.label && x * across + y * down > farthest)
        [corner, farthest] = [{ x, y }, x * across + y * down];
    });
    const inner = { x: corner.x - across * inset, y: corner.y - down * inset };
    return floor.labelAt(inner) === main.label ? inner : corner;
  };
  return [cornerTowards(-1, -1), cornerTowards(1, -1), cornerTowards(-1, 1), cornerTowards(1, 1)];
}

function partOf({ hull: { left, top, right, bottom } }: Hypothesis, { x, y }: Pixel): string {
  const third = (at: number, from: number, to: number): number =>
    Math.min(PARTS.length - 1, Math.max(0, Math.floor((PARTS.length * (at - from)) / (to - from))));
  return PARTS[third(y, top, bottom)][third(x, left, right)];
}
