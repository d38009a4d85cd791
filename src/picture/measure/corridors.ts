/** Tells the corridors of a maze from the paper round other ink, by how dense, how even and how winding they are. */

import { emptyPlane, OUTSIDE, type Plane } from "../image/images.js";
import { CORRIDORS, RULE } from "../thresholds.js";
import { cellsIn, type Layout } from "./layout.js";

/** Whether the floor runs in corridors. The less regular they are, the more they must wind. */
export function hasCorridors(layout: Layout): boolean {
  const { wall, corridor, evenWalls, evenCorridors } = layout.widths;
  // A plotted line is one long corridor, if the paper is taken for wall.
  if (wall > RULE.thickestWall.twoDoorMaze * corridor) return false;
  const density = densityOf(layout);
  if (density < CORRIDORS.loose.density) return false;
  if (cellsIn(layout) >= CORRIDORS.manyCells && evenCorridors >= CORRIDORS.loose.corridors) return true;
  const kind = corridor >= CORRIDORS.betweenLines * wall ? "lines" : "regular";
  const hasEvenWalls = kind === "lines" || evenWalls >= CORRIDORS.regular.walls;
  const isRegular =
    density >= CORRIDORS.regular.density && hasEvenWalls && evenCorridors >= CORRIDORS.regular.corridors;
  return windingOf(layout) >= CORRIDORS.leastWinding[isRegular ? kind : "loose"];
}

/** How many edges there are, as a share of what a square maze of these widths has. Blots and blank paper have few. */
function densityOf({ binary, hull, widths }: Layout): number {
  const { width, values } = binary;
  let edges = 0;
  let area = 0;
  for (let y = hull.top + 1, row = 1; y < hull.bottom; y++, row++) {
    for (let at = y * width + hull.lefts[row] + 1; at < y * width + hull.rights[row]; at++) {
      if (values[at] === OUTSIDE) continue;
      area++;
      edges += Number(values[at] !== values[at - 1]) + Number(values[at] !== values[at - width]);
    }
  }
  return (edges * (widths.wall + widths.corridor)) / (2 * area);
}

/**
 * The longest walk through the largest region of floor, as a share of the hull's width and height together. An empty
 * room has 1. It is found by a double sweep: a breadth-first search from the far end of another.
 */
function windingOf({ floor, binary, hull }: Layout): number {
  const [main] = floor.largest;
  if (!main) return 0;
  // A border of one pixel saves testing for the edge.
  const region = emptyPlane({ width: binary.width + 2, height: binary.height + 2 });
  floor.eachRun((label, y, left, right) => {
    const row = (y + 1) * region.width + 1;
    if (label === main.label) region.values.fill(1, row + left, row + right);
  });
  const { steps } = sweep(region, sweep(region, region.values.indexOf(1)).farthest);
  return steps / (hull.right - hull.left + hull.bottom - hull.top);
}

function sweep({ width, values }: Plane, from: number): { farthest: number; steps: number } {
  const unseen = values.with(from, 0);
  const offsets = [-1, 1, -width, width];
  for (let frontier = [from], steps = 0; ; steps++) {
    const next: number[] = [];
    for (const pixel of frontier) {
      for (const offset of offsets) {
        if (unseen[pixel + offset]) next.push(pixel + offset);
        unseen[pixel + offset] = 0;
      }
    }
    if (next.length === 0) return { farthest: frontier[0], steps };
    frontier = next;
  }
}
