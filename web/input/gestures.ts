import { distance } from "../../src/draw/vector-path.js";
import { type Cell, cellAt, NO_CELL, positionOf } from "../../src/grid/position.js";
import { clearanceOf, latticeOf } from "../../src/grid/search-space.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { isSet } from "../../src/grid/terrain.js";
import type { Maze, Position } from "../../src/index.js";
import { placementOf } from "../../src/picture/build/placement.js";
import { toCanvas, toPlane } from "../model/camera.js";
import { cellNear, nearestOf } from "../model/plane.js";
import { brushed, spotsAlong, spotUnder, withWalls } from "../model/walls.js";
import { type EndName, withEnd } from "../model/work.js";
import { camera, pan, viewport } from "../state/camera.js";
import { shownMaze } from "../state/checking.js";
import { wantedEnd } from "../state/rereading.js";
import { topic } from "../state/topic.js";
import { tool } from "../state/view.js";
import { Revision } from "../state/work.js";

/** What one pointer does from when it goes down. Its points are pixels of the canvas. */
export interface Gesture {
  move(from: Point, to: Point): void;
  /** Called where the pointer comes up without having strayed. */
  tap?(at: Point): void;
  /** Holds what the gesture changes, if it changes the maze. */
  readonly revision?: Revision;
}

/** How near a mark a finger must be to take it: in CSS pixels, or in units where that is more. */
const GRAB = { pixels: 22, units: 0.55 };

/** Slides the maze. */
export const PANNING: Gesture = { move: (from, to) => pan({ x: to.x - from.x, y: to.y - from.y }) };

/** Starts whatever the tool in hand does at a pixel. */
export function beginGesture(at: Point): Gesture {
  if (tool.value !== "move") return beginStroke(at, tool.value === "draw");
  const end = endUnder(at);
  if (!end) return { ...PANNING, tap: placeWantedEnd };
  const revision = new Revision();
  const move = (_: Point, to: Point): void =>
    revision.apply((before) => withEndOn(before, end, cellNear(before, toPlane(camera.value, to))));
  return { move, revision };
}

/** The mark that is within reach of a pixel. */
export function endUnder(pixel: Point): EndName | undefined {
  const shown = shownMaze.value;
  if (!shown?.start) return undefined;
  const lattice = latticeOf(shown.terrain);
  const howFar = (at: Position): number => distance(pixel, toCanvas(camera.value, lattice.centre(cellAt(shown, at))));
  const nearest = nearestOf([shown.start, ...(topic.value === "exits" ? [] : shown.goals)], howFar);
  const reach = Math.max(
    GRAB.pixels * viewport.value.density,
    GRAB.units * shown.terrain.unitSize * camera.value.scale,
  );
  if (howFar(nearest) > reach) return undefined;
  return nearest === shown.start ? "start" : "goal";
}

/** The maze with an end moved to a cell, unless it is there already or cannot stand there. */
export function withEndOn(before: Maze, end: EndName, cell: Cell): Maze {
  const places = end === "start" ? [before.start] : before.goals;
  if (places.some((at) => at && cellAt(before, at) === cell) || !canHoldEnd(before, cell)) return before;
  return withEnd(before, end, positionOf(before, cell));
}

/** What was taken for a wall in a photo may be floor, and reading it again with an end there will tell. */
function canHoldEnd(shown: Maze, cell: Cell): boolean {
  return placementOf(shown)?.kind === "pixels" || isSet(clearanceOf(shown.terrain), cell);
}

/** A finger is wider than a small picture's corridors, so a tap on a wall means the nearest floor. */
function placeWantedEnd(pixel: Point): void {
  const end = wantedEnd.value;
  if (!end) return;
  new Revision().apply((before) => {
    const [point, lattice] = [toPlane(camera.value, pixel), latticeOf(before.terrain)];
    const under = cellNear(before, point);
    if (canHoldEnd(before, under)) return withEndOn(before, end, under);
    const beside = lattice.sides(under).map((side) => lattice.neighbour(under, side));
    const floor = beside.filter((cell) => cell !== NO_CELL && canHoldEnd(before, cell));
    const howFar = (cell: Cell): number => distance(point, lattice.centre(cell));
    return floor.length > 0 ? withEndOn(before, end, nearestOf(floor, howFar)) : before;
  });
}

function beginStroke(at: Point, isUp: boolean): Gesture {
  const revision = new Revision();
  const inPlane = (pixel: Point): Point => toPlane(camera.value, pixel);
  revision.apply((before) => withWalls(before, brushed(before, [spotUnder(before, inPlane(at)) ?? []].flat()), isUp));
  const move = (from: Point, to: Point): void =>
    revision.apply((before) =>
      withWalls(before, brushed(before, spotsAlong(before, inPlane(from), inPlane(to))), isUp),
    );
  return { move, revision };
}
