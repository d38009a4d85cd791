import { createRequire } from "node:module";
import { beforeAll, describe, expect, test } from "vitest";
import { faultOf, judge, MODES, scene } from "./scenes.js";
import { expectOffWalls } from "./support.js";

// The last build, loaded by Node itself: through Vitest's loader, the reader's inner loops are slower.
const built = (file) => createRequire(import.meta.url)(`../../dist/${file}.js`);
const CLEW = { ...built("picture/read-picture"), ...built("index"), ...built("picture") };
const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
const SEED_WITHOUT_SPECKS = 4;
const PLAIN = { medium: "drawing", colours: "dark on light", ends: "openings", route: "solvable" };

let scenes;
beforeAll(async () => {
  scenes = await Promise.all(SEEDS.map((seed) => scene(seed)));
});

describe("the scenes", () => {
  test("a seed always gives the same picture", async () => {
    const again = await scene(SEEDS[0]);
    expect(Buffer.compare(Buffer.from(again.pixels.data), Buffer.from(scenes[0].pixels.data))).toBe(0);
  });

  test("the true answer has no fault", () => {
    expect(scenes.filter((shown) => faultOf(shown, shown.route)).map(({ seed }) => seed)).toEqual([]);
  });

  test.each(["square", "tiles", "hex", "triangle", "circle"])("the true route keeps off %s walls", async (walls) => {
    const { route, pixels } = await scene(SEED_WITHOUT_SPECKS, { ...PLAIN, walls });
    expectOffWalls(route, pixels);
  });

  test("each kind of wrong answer is told", async () => {
    const shown = await scene(7, { ...PLAIN, walls: "square" });
    const [from, to] = shown.ends;
    const [above, below] = [from, to].map(({ x, y }) => ({ x, y: y + 10 * (y - shown.pixels.height / 2) }));
    const outside = [from, above, { ...above, x: -100 }, { ...below, x: -100 }, below, to];
    expect(faultOf(shown, null)).toBe("false no route");
    expect(faultOf(shown, shown.route.slice(0, shown.route.length / 2))).toBe("wrong ends");
    expect(faultOf(shown, [from, to])).toBe("through a wall");
    expect(faultOf(shown, outside)).toBe("round the outside");
  });
});

describe("reading them", () => {
  /** Each mode reads every third scene, to keep the test short. */
  const modes = Object.keys(MODES);
  const FLOORS = { unaided: { right: 6, wrong: 0 }, given: { right: 9, wrong: 0 }, tapped: { right: 9, wrong: 0 } };

  test.each(modes)("%s", (mode) => {
    const results = scenes
      .filter(({ seed }) => modes[seed % modes.length] === mode)
      .map((shown) => ({ seed: shown.seed, ...judge(shown, mode, CLEW) }));
    const having = (verdict) => results.filter((result) => result.verdict === verdict);
    const summary = results.map(({ seed, verdict, cause = "" }) => `${seed}: ${verdict} ${cause}`).join("\n");
    expect(having("WRONG").length, summary).toBeLessThanOrEqual(FLOORS[mode].wrong);
    expect(having("right").length, summary).toBeGreaterThanOrEqual(FLOORS[mode].right);
  });
});
