/** Solves the maze that was built, and gathers what the rules need to know of the answer. */

import type { Maze } from "../../grid/maze.js";
import { cellAt } from "../../grid/position.js";
import { isFloor } from "../../queries/neighbours.js";
import { solve } from "../../queries/solve.js";
import { listOf } from "../decide/choose-ends.js";
import type { Hypothesis, Outcome } from "../decide/rules.js";
import { isPartedFaintly } from "../find-maze.js";
import { distanceBetween, OUTSIDE, type Pixel, wordsOf } from "../image/images.js";
import { measureRoute } from "../measure/route-measures.js";
import { FINE_GRID, RULE } from "../thresholds.js";
import { hasLineOfSight } from "./build-maze.js";
import { hasRouteOfWalls } from "./coloured-route.js";
import { withFaintStrokes } from "./fine-grid.js";
import { pixelAt, placementOf } from "./placement.js";

/** A hypothesis, with what came of it. */
export function outcomeOf(hypothesis: Hypothesis, maze: Maze): Outcome {
  const { picture, ends, widths, wallsHull, concavities } = hypothesis;
  const placement = placementOf(maze);
  const pitch = placement?.kind === "cells" ? placement.xs[1] - placement.xs[0] || widths.corridor : undefined;
  const needsRoute = ends.start && ends.goals.length > 0 && (!pitch || wallsHull || ends.source === "given");
  const path = needsRoute && maze.start && isFloor(maze, maze.start) ? solve(maze)?.path : undefined;
  const line = path?.map((at) => pixelAt(maze, at)) ?? [];
  const { costs } = maze.terrain;
  const placesCosting = (cost: number): Pixel[] => {
    const steps = line.filter((_, step) => path && costs?.levels[costs.levelOf[cellAt(maze, path[step])]] === cost);
    const isApart = (at: Pixel, other?: Pixel): boolean => !other || distanceBetween(at, other) > widths.corridor;
    // An end may itself lie on a letter, or against a wall.
    return steps.filter((at, index) => [steps[index - 1], ...listOf(ends)].every((other) => isApart(at, other)));
  };
  const colours = new Set<number>();
  return {
    ...hypothesis,
    pitch,
    isTiles: maze.terrain.style === "tiles",
    hasRoute: needsRoute ? path !== undefined : hypothesis.isSolvable,
    route: path && measureRoute(hypothesis, line),
    crossings: pitch
      ? crossingsOnGrid(hypothesis, line)
      : placesCosting(FINE_GRID.faintCost).filter(
          ({ x, y }) => concavities?.values[y * concavities.width + x] !== OUTSIDE,
        ),
    cracks: placesCosting(FINE_GRID.crackCost),
    isPartedFaintly: () => isPartedFaintly(hypothesis),
    hasRouteOfWalls: () => hasRouteOfWalls(picture, maze),
    hasFewColours: () => wordsOf(picture).every((word) => colours.add(word).size <= RULE.mostColours),
  };
}

/** A maze's own cells have no costs, so each step but those at the ends is tried against a photo's faint strokes. */
function crossingsOnGrid(hypothesis: Hypothesis, line: readonly Pixel[]): Pixel[] {
  const faint = hypothesis.background.isUneven && line.length > 0 ? withFaintStrokes(hypothesis) : undefined;
  return faint ? line.slice(2, -1).filter((at, step) => !hasLineOfSight(faint, line[step + 1], at)) : [];
}
