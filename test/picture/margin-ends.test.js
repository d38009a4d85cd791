// Given ends that lie far outside a maze, as they do on the words "Start" and "Finish".

import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { fromPixels } from "../../src/picture.js";
import { distanceBetween, expectToFollow, lineThrough, pixelsOf, sketch, svgOf } from "./support.js";

const MARGIN = 130;
const SIZE = { rows: 6, columns: 6, margin: MARGIN };
const SIDE = 120 + 2 * MARGIN;
const ABOVE_ENTRANCE = { x: MARGIN + 40, y: 30 };
const BELOW_EXIT = { x: SIDE - MARGIN - 40, y: SIDE - 30 };

describe.each([2, 6, 13])("with walls %i pixels thick", (wall) => {
  test.each([
    ["both ends stand for the openings that they face", { from: ABOVE_ENTRANCE, to: BELOW_EXIT }],
    ["a start alone leads to the other opening", { from: ABOVE_ENTRANCE }],
  ])("%s", async (_, ends) => {
    const { svg, centres, cell } = sketch({ ...SIZE, wall, seed: 2 });
    const warnings = [];
    const line = lineThrough(await pixelsOf(svg), { ...ends, onWarning: (text) => warnings.push(text) });
    expectToFollow(line, centres, cell);
    expect(warnings).toEqual([expect.stringMatching(/the opening that it faces/)]);
  });

  test.each([
    ["an end that faces no opening", true, { from: ABOVE_ENTRANCE, to: { x: SIDE - 30, y: MARGIN } }],
    ["ends that face the same opening", true, { from: ABOVE_ENTRANCE, to: { x: MARGIN, y: 20 } }],
    ["ends outside a sealed maze", false, { from: ABOVE_ENTRANCE, to: BELOW_EXIT }],
  ])("no route is given for %s", async (_, doors, ends) => {
    const pixels = await pixelsOf(sketch({ ...SIZE, wall, doors }).svg);
    expect(() => fromPixels(pixels, ends)).toThrow(/not clear which opening/);
  });
});

describe("a blocked maze is not routed round", () => {
  const extra = `<path d="M${MARGIN} ${MARGIN + 60}h120" stroke="black" stroke-width="2"/>`;
  const blocked = async (seed) =>
    fromPixels(await pixelsOf(sketch({ ...SIZE, seed, extra }).svg), { from: ABOVE_ENTRANCE, to: BELOW_EXIT });

  test.each([2, 3, 4])("it has no route (seed %i)", async (seed) => {
    expect(solve(await blocked(seed))).toBeUndefined();
  });

  test("or its walls are in doubt", async () => {
    await expect(blocked(1)).rejects.toThrow(/round the outside/);
  });
});

test("a goal in a second maze does not stand for the exit of the first", async () => {
  const [upper, lower] = [1, 2].map((seed) => sketch({ rows: 6, columns: 6, margin: 50, seed }));
  const both = `${upper.content}<g transform="translate(0 220)">${lower.content}</g>`;
  const to = { x: 160, y: 380 };
  const line = lineThrough(await pixelsOf(svgOf(220, 440, both)), { from: upper.centres[0], to });
  expect(distanceBetween(line.at(-1), to)).toBeLessThan(10);
});
