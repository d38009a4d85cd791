import type { JSX } from "preact";
import { counted, grouped } from "../../src/grid/words.js";
import type { Work } from "../model/work.js";
import { status } from "../state/answer.js";
import { fit, ZOOM_STEP, zoom } from "../state/camera.js";
import { verdict } from "../state/checking.js";
import { mode } from "../state/view.js";
import { canRedo, canUndo, redo, undo, work } from "../state/work.js";
import { IconButton } from "./buttons.js";
import { MazeCanvas } from "./maze-canvas.js";
import { SearchGlance } from "./search-state.js";

/** The maze, with its answer above it. */
export function Stage(): JSX.Element {
  return (
    <main class="stage">
      <div class="stage-bar">
        <div class="summary">
          <output>{mode.value === "check" ? verdict : status}</output>
          <SearchGlance />
          <p>{work.value && describe(work.value)}</p>
        </div>
        <IconButton icon="undo" label="Undo" isOff={!canUndo.value} onPress={undo} />
        <IconButton icon="redo" label="Redo" isOff={!canRedo.value} onPress={redo} />
        <hr />
        <IconButton icon="minus" label="Zoom out" onPress={(): void => zoom(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onPress={(): void => zoom(ZOOM_STEP)} />
        <IconButton icon="fit" label="Show the whole maze" onPress={fit} />
      </div>
      <MazeCanvas />
    </main>
  );
}

function describe({ origin, maze }: Work): string {
  const size =
    maze.shape === "circle" ? counted(maze.rows, "ring") : `${grouped(maze.rows)} × ${grouped(maze.columns)}`;
  return `${origin.name} · ${size}`;
}
