/** Which map gets which structure. Every map also gets its regions, which refuse a goal that is out of reach at once. */
import { countBits } from "../grid/bit-grid.js";
import type { SearchSpace } from "../grid/search-space.js";
import { hasOneCost, isPlainGrid } from "../grid/terrain.js";
import { isMostlyCorridors, stepsCostTheSame } from "../search/openness.js";
import type { LandmarkTables } from "./alt.js";
import { buildCorridorGraph, hasOnlyCorridors } from "./corridor-graph.js";
import type { RouteIndex } from "./route-index.js";
import { buildSubgoalHierarchy, SubgoalSearch } from "./subgoals/subgoal-graph.js";
import { allSubgoals } from "./subgoals/subgoals.js";

/** What `prepare` can build. */
export interface Structure {
  readonly name: "subgoal graph" | "corridor graph" | "landmarks" | "regions alone";
  /** Answers a plain query with no search of the map. It would take too long to build again, so the first edit drops it. */
  readonly index?: RouteIndex;
}

interface Choice {
  readonly name: Structure["name"];
  suits(space: SearchSpace): boolean;
  /** Gives undefined where it finds, part of the way, that it would not pay. */
  build(space: SearchSpace, landmarks: LandmarkTables): Omit<Structure, "name"> | undefined;
}

/** A subgoal graph takes a few hundred bytes for each subgoal. */
const MOST_SUBGOALS = 3_000_000;

/** The first that suits a map is built. */
const CHOICES: readonly Choice[] = [
  {
    // Square tiles of one cost, where no step cuts a corner.
    name: "subgoal graph",
    suits: ({ terrain, clearance }) =>
      isPlainGrid(terrain) &&
      hasOneCost(terrain) &&
      (terrain.diagonal === "never" || terrain.diagonal === "around-corners") &&
      countBits(allSubgoals(clearance)) <= MOST_SUBGOALS,
    build(space): Omit<Structure, "name"> | undefined {
      const hierarchy = buildSubgoalHierarchy(space.terrain);
      return hierarchy && { index: new SubgoalSearch(space, hierarchy) };
    },
  },
  {
    // Mazes of any shape whose steps all cost the same, and can all be taken both ways.
    name: "corridor graph",
    suits: (space) => !isPlainGrid(space.terrain) && stepsCostTheSame(space) && hasOnlyCorridors(space.graph),
    build: (space) => ({ index: buildCorridorGraph(space) }),
  },
  {
    // Whatever A* would search: costs, links, and open ground that is not plain square tiles.
    name: "landmarks",
    suits: (space) =>
      !(isPlainGrid(space.terrain) && hasOneCost(space.terrain)) &&
      !(stepsCostTheSame(space) && isMostlyCorridors(space)),
    build(_, landmarks): Omit<Structure, "name"> {
      landmarks.refresh(Infinity);
      return {};
    },
  },
];

/** Builds the structure for a map that never changes. Landmarks go in the tables given, which can follow edits. */
export function buildStructure(space: SearchSpace, landmarks: LandmarkTables): Structure {
  for (const { name, suits, build } of CHOICES) {
    const built = suits(space) && build(space, landmarks);
    if (built) return { name, ...built };
  }
  // Jump point search or breadth-first search is then the quickest.
  return { name: "regions alone" };
}
