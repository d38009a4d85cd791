import type { Cell } from "../grid/position.js";

/** What entering each avoided cell adds to a route's cost. Infinity keeps the route out. It never holds a start. */
export type Avoided = ReadonlyMap<Cell, number>;

/** The `avoid` of most problems. */
export const NOTHING_AVOIDED: Avoided = new Map();
