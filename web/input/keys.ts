import { COLUMN_STEP, type Direction, DOWN, LEFT, RIGHT, ROW_STEP, UP } from "../../src/grid/direction.js";
import { type Cell, cellAt, NO_CELL, positionOf } from "../../src/grid/position.js";
import { latticeOf } from "../../src/grid/search-space.js";
import type { Maze } from "../../src/index.js";
import { clamp, type Spot } from "../model/plane.js";
import { halfCorridorOf, isWall, spotsUnderBrush, withWalls } from "../model/wall-editing.js";
import { maze, Revision } from "../state/history.js";
import { playOrPause, seek, step } from "../state/lesson.js";
import { fit, pan, reveal, viewport, ZOOM_STEP, zoom } from "../state/pan-and-zoom.js";
import { cursor, openTab, setCursor, type TabName } from "../state/view-options.js";
import { withEndOn } from "./gestures.js";

type Action = (shown: Maze, spot: Spot) => void;

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: UP,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
};
/** One press pans by this share of the canvas. */
const PAN_STEP = 0.15;

const toggleWall = editing((revision, spot) =>
  revision.applyToMaze((shown) => withWalls(shown, spotsUnderBrush(shown, [spot]), !isWall(shown, spot))),
);

const ACTIONS: Readonly<Record<string, Action>> = {
  s: editing((revision, { cell }) => revision.apply((before) => withEndOn(before, "start", cell))),
  g: editing((revision, { cell }) => revision.apply((before) => withEndOn(before, "goal", cell))),
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  "0": fit,
};

/** The keys that belong to one tab. Like the pointer, they change walls only where the tools can be seen. */
const TAB_ACTIONS: Readonly<Partial<Record<TabName, typeof ACTIONS>>> = {
  solve: { " ": toggleWall, enter: toggleWall, r: turn },
  learn: { " ": playOrPause, enter: playOrPause, ",": () => seek(step.value - 1), ".": () => seek(step.value + 1) },
};

/** Does what a key means while the maze has the focus. */
export function pressKey(event: KeyboardEvent): void {
  const action = actionOf(event);
  if (!action || !maze.value || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(maze.value, cursor.value ?? firstSpot(maze.value));
}

/** Shows the cursor on the start. */
export function showCursor(): void {
  if (maze.value) setCursor(firstSpot(maze.value));
}

function actionOf({ key, shiftKey }: KeyboardEvent): Action | undefined {
  const arrow = ARROWS[key];
  if (arrow === undefined) return { ...ACTIONS, ...TAB_ACTIONS[openTab.value] }[key.toLowerCase()];
  if (!shiftKey) return (shown, spot) => walk(shown, spot, arrow);
  const { width, height } = viewport.value;
  return () => pan({ x: -COLUMN_STEP[arrow] * width * PAN_STEP, y: -ROW_STEP[arrow] * height * PAN_STEP });
}

/** An edit at the cursor. Where that is hidden, the key only shows it, so that nothing changes out of sight. */
function editing(change: (revision: Revision, spot: Spot) => void): Action {
  return (_, spot) => (cursor.value ? change(new Revision(), spot) : setCursor(spot));
}

function firstSpot(shown: Maze): Spot {
  const cell = shown.start ? cellAt(shown, shown.start) : 0;
  return { cell, side: latticeOf(shown.terrain).sides(cell)[0] };
}

function walk(shown: Maze, spot: Spot, arrow: Direction): void {
  const [lattice, cell] = [latticeOf(shown.terrain), cellBeyond(shown, spot.cell, arrow)];
  const sides = lattice.sides(cell);
  setCursor({ cell, side: [arrow, spot.side].find((side) => sides.includes(side)) ?? sides[0] });
  reveal(lattice.centre(cell));
}

/** The cursor goes by rows and columns, through walls. In a circle, those are rings and the way round them. */
function cellBeyond(shown: Maze, cell: Cell, arrow: Direction): Cell {
  if (shown.shape === "circle") {
    const next = latticeOf(shown.terrain).neighbour(cell, arrow);
    return next === NO_CELL ? cell : next;
  }
  // A photo has hundreds of tiles a side.
  const [{ row, column }, stride] = [positionOf(shown, cell), halfCorridorOf(shown)];
  return cellAt(shown, {
    row: clamp(row + ROW_STEP[arrow] * stride, 0, shown.rows - 1),
    column: clamp(column + COLUMN_STEP[arrow] * stride, 0, shown.columns - 1),
  });
}

function turn(shown: Maze, { cell, side }: Spot): void {
  const sides = latticeOf(shown.terrain).sides(cell);
  setCursor({ cell, side: sides[(sides.indexOf(side) + 1) % sides.length] });
}
