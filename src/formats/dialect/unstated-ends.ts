// The ends of a grid that states none: its two openings, or its corners.

import { hasBit } from "../../grid/bit-grid.js";
import { createMaze, type Ends } from "../../grid/maze.js";
import { isSame, type Position } from "../../grid/position.js";
import type { Terrain } from "../../grid/terrain.js";
import { solve } from "../../queries/solve.js";
import { border, cornerEnds, type MazeWithEnds, withEnds } from "../ends.js";

/** The ends of a grid that names none. Where corners are the format's `custom`, each serves by itself. */
export function unstatedEnds(terrain: Terrain, areCornersCustom: boolean): MazeWithEnds {
  const found = withEnds(terrain, undefined);
  if (found.ends !== "none") return found;
  const isFloor = (at: Position | undefined): boolean => at !== undefined && hasBit(terrain.floor, at.row, at.column);
  const corners = cornerEnds(terrain);
  const open = { start: isFloor(corners.start) ? corners.start : undefined, goals: corners.goals?.filter(isFloor) };
  const count = Number(open.start !== undefined) + (open.goals?.length ?? 0);
  if (areCornersCustom && count > 0) return { maze: createMaze(terrain, open), ends: "custom" };
  if (count === 2) return { maze: createMaze(terrain, open), ends: "corners" };
  return wideOpenings(terrain) ?? found;
}

/** Two openings. The route starts from the tile that is nearest the other. */
function wideOpenings(terrain: Terrain): MazeWithEnds | undefined {
  const [entrance, goals] = fewOpenings(terrain);
  if (!goals) return undefined;
  return { maze: createMaze(terrain, { start: nearestTo(terrain, goals[0], entrance), goals }), ends: "openings" };
}

/** Where a grid has one mark and one opening besides, those are its ends. */
export function withOnlyOpening(terrain: Terrain, marked: Ends): Ends {
  const [mark, second] = [marked.start ?? [], marked.goals ?? []].flat();
  const [opening, another] = second ? [] : fewOpenings(terrain).filter((run) => !run.some((at) => isSame(at, mark)));
  if (!opening || another) return marked;
  return marked.start ? { start: mark, goals: opening } : { start: nearestTo(terrain, mark, opening), goals: [mark] };
}

function nearestTo(terrain: Terrain, from: Position, opening: readonly Position[]): Position {
  return (opening.length > 1 && solve(createMaze(terrain), { from, to: opening })?.waypoints.at(-1)) || opening[0];
}

/** The runs of floor in the border, unless there are more than two, or one is at a corner. */
function fewOpenings(terrain: Terrain): Position[][] {
  const runs: Position[][] = [];
  for (const at of border(terrain)) {
    if (!hasBit(terrain.floor, at.row, at.column)) continue;
    const isCorner = !(at.row % (terrain.rows - 1)) && !(at.column % (terrain.columns - 1));
    const isBeside = (run: Position[]): boolean =>
      run.slice(-1).some(({ row, column }) => Math.abs(at.row - row) + Math.abs(at.column - column) === 1);
    const run = runs.find(isBeside);
    if (isCorner || (!run && runs.length === 2)) return [];
    if (run) run.push(at);
    else runs.push([at]);
  }
  return runs;
}
