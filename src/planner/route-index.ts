import type { Cell } from "../grid/position.js";
import type { Walk } from "../grid/walk.js";

/** A structure that gives cheapest routes on one map, which never changes, with no search of its cells. */
export interface RouteIndex {
  /** A cheapest walk between two cells, which must be in one region. */
  find(start: Cell, goal: Cell): Walk;
}
