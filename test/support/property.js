import fc from "fast-check";

const SEED = Number(process.env.SEED ?? 1);
const EFFORT = Number(process.env.EFFORT ?? 1);

/** Checks a property on seeded values. `SEED=2 EFFORT=50 npm test` tries other values, and more of them. */
export function forAll(arbitrary, check, runs = 200) {
  const property = fc.property(arbitrary, (value) => {
    check(value);
  });
  fc.assert(property, { seed: SEED, numRuns: Math.ceil(runs * EFFORT) });
}
