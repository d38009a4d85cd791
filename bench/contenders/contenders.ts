import { clewPrepared, clewSolve } from "./clew.js";
import { easystar } from "./easystar.js";
import { l1 } from "./l1.js";
import { pathfindingAStar, pathfindingBreadthFirst, pathfindingJumpPoint } from "./pathfinding.js";
import { plain } from "./plain.js";

/** Every path finder, by the name that the tables give it. */
export const CONTENDERS = {
  "Clew solve": clewSolve,
  "Clew prepared": clewPrepared,
  "PathFinding.js jump points": pathfindingJumpPoint,
  "PathFinding.js A*": pathfindingAStar,
  "PathFinding.js breadth-first": pathfindingBreadthFirst,
  easystarjs: easystar,
  "l1-path-finder": l1,
  "plain search": plain,
};

/** A key of {@link CONTENDERS}. */
export type ContenderName = keyof typeof CONTENDERS;
