import { distance } from "../../src/draw/vector-path.js";
import { type Cell, cellAt, isSame, NO_CELL, positionOf } from "../../src/grid/position.js";
import { clearanceOf, latticeOf } from "../../src/grid/search-space.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { isSet } from "../../src/grid/terrain.js";
import type { Maze, Position } from "../../src/index.js";
import { placementOf, positionAt } from "../../src/picture/build/placement.js";
import { toCanvas, toPlane } from "../model/camera.js";
import { marksOf, withChosenEnd } from "../model/chosen-ends.js";
import { marginPixelAt } from "../model/picture-plane.js";
import { startsOf } from "../model/places.js";
import { cellNear, nearestOf } from "../model/plane.js";
import { spotsAlong, spotsUnderBrush, spotUnder, withWalls } from "../model/wall-editing.js";
import type { EndName, Work } from "../model/work.js";
import { shownMaze } from "../state/checking.js";
import { Revision } from "../state/history.js";
import { camera, pan, viewport } from "../state/pan-and-zoom.js";
import { wantedEnd } from "../state/rereading.js";
import { searchKind } from "../state/shown-search.js";
import { tool } from "../state/view-options.js";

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

/** Starts what the current tool does at a pixel. */
export function beginGesture(at: Point): Gesture {
  if (tool.value !== "move") return beginStroke(at, tool.value === "draw");
  const end = endUnder(at);
  if (!end) return { ...PANNING, tap: placeWantedEnd };
  const revision = new Revision();
  const move = (_: Point, to: Point): void =>
    revision.apply((before) => withEndAt(before, end, toPlane(camera.value, to)));
  return { move, revision };
}

/** The mark that is within reach of a pixel. */
export function endUnder(pixel: Point): EndName | undefined {
  const shown = shownMaze.value;
  const marks = shown ? [...startsOf(shown), ...(searchKind.value === "exits" ? [] : shown.goals)] : [];
  if (!shown || marks.length === 0) return undefined;
  const lattice = latticeOf(shown.terrain);
  const howFar = (at: Position): number => distance(pixel, toCanvas(camera.value, lattice.centre(cellAt(shown, at))));
  const nearest = nearestOf(marks, howFar);
  const reach = Math.max(
    GRAB.pixels * viewport.value.density,
    GRAB.units * shown.terrain.unitSize * camera.value.scale,
  );
  if (howFar(nearest) > reach) return undefined;
  return nearest === shown.start ? "start" : "goal";
}

/** The work with an end moved to a cell, unless it is there already or cannot stand there. */
export function withEndOn(before: Work, end: EndName, cell: Cell): Work {
  const at = positionOf(before.maze, cell);
  const isThere = marksOf(before.maze, end).some((mark) => isSame(mark, at)) && !before.chosen?.[end]?.pixel;
  return isThere || !canHoldEnd(before.maze, cell) ? before : withChosenEnd(before, end, { at }, true);
}

/** A point in a picture's margin, such as on the word "Start", is kept as a pixel for the picture's reader to explain. */
function withEndAt(before: Work, end: EndName, point: Point): Work {
  const pixel = marginPixelAt(before.maze, point);
  if (!pixel) return withEndOn(before, end, cellNear(before.maze, point));
  return withChosenEnd(before, end, { at: positionAt(before.maze, pixel), pixel }, true);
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
    const [{ maze }, point] = [before, toPlane(camera.value, pixel)];
    const [lattice, under] = [latticeOf(maze.terrain), cellNear(maze, point)];
    if (marginPixelAt(maze, point) || canHoldEnd(maze, under)) return withEndAt(before, end, point);
    const beside = lattice.sides(under).map((side) => lattice.neighbour(under, side));
    const floor = beside.filter((cell) => cell !== NO_CELL && canHoldEnd(maze, cell));
    const howFar = (cell: Cell): number => distance(point, lattice.centre(cell));
    return floor.length > 0 ? withEndOn(before, end, nearestOf(floor, howFar)) : before;
  });
}

function beginStroke(at: Point, isUp: boolean): Gesture {
  const revision = new Revision();
  const inPlane = (pixel: Point): Point => toPlane(camera.value, pixel);
  revision.applyToMaze((before) =>
    withWalls(before, spotsUnderBrush(before, [spotUnder(before, inPlane(at)) ?? []].flat()), isUp),
  );
  const move = (from: Point, to: Point): void =>
    revision.applyToMaze((before) =>
      withWalls(before, spotsUnderBrush(before, spotsAlong(before, inPlane(from), inPlane(to))), isUp),
    );
  return { move, revision };
}
