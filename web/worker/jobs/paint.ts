import { DARK, LIGHT } from "../../../src/draw/palette.js";
import { createMaze, type Ends } from "../../../src/grid/maze.js";
import type { Terrain } from "../../../src/grid/terrain.js";
import type { RecordedSearch } from "../../../src/queries/trace.js";
import { type Context, drawLayer } from "../../model/canvas-layers.js";
import type { Patch } from "../../model/patch.js";
import { boundsOf } from "../../model/picture-plane.js";
import { type AnswerMarks, answerLayer } from "../answer-marks.js";
import { Replay, type ReplayMoment } from "../replay.js";
import { canvasFor, mazeLayers, overlayLayers, type PaintRequest } from "../scene-layers.js";
import { paintedWalls } from "../wall-cache.js";
import type { SearchAnswer } from "./search.js";

/** All that there is to paint. */
export interface PaintState extends Ends {
  readonly terrain: Terrain;
  readonly answer: SearchAnswer | undefined;
  /** A student's own answer. */
  readonly marks: AnswerMarks | undefined;
  /** How far into the answer's events the search has come. */
  readonly step: number;
  /** Painted in place of the walls. */
  readonly picture: Blob | undefined;
  readonly showsRoute: boolean;
  readonly isDark: boolean;
  /** The screen's pixels to one CSS pixel. */
  readonly density: number;
}

/** A painted patch. */
export interface Painting {
  readonly bitmap: ImageBitmap;
  readonly replayMoment: ReplayMoment | undefined;
}

/** The shading of a search lets a picture show through. */
const SHADE_OPACITY = 0.65;
/** Enlarged more than this, a picture's pixels are shown as squares. */
const SMOOTH_ENLARGEMENT = 3;

/** The worker keeps the state, so that a large maze is not sent again for each frame. */
let state: PaintState;
let replay: Replay | undefined;
let backdrop: ImageBitmap | undefined;

/** Takes the parts of the state that have changed since the last call, and paints a patch of it. */
export async function run({ changes, patch }: { changes: Partial<PaintState>; patch: Patch }): Promise<Painting> {
  state = { ...state, ...changes };
  const { answer, picture, density } = state;
  const maze = createMaze(state.terrain, state);
  if ("answer" in changes) replay = answer?.events && new Replay(maze, answer as RecordedSearch);
  if ("picture" in changes) backdrop = picture && (await createImageBitmap(picture));
  const { progress, replayMoment } = replay?.after(state.step) ?? {};
  const route = (replayMoment ? replayMoment.isOver : state.showsRoute) ? answer?.route : undefined;
  const exits = replayMoment || state.showsRoute ? answer?.exits : undefined;
  const palette = state.isDark && !backdrop ? DARK : LIGHT;
  const drawing: PaintRequest = { maze, route, exits, progress, palette, patch, density };
  const context = canvasFor(drawing);
  if (backdrop) paintOver(context, backdrop, drawing);
  else paintMaze(context, drawing);
  if (state.marks) drawLayer(context, answerLayer(drawing, state.marks));
  return { bitmap: context.canvas.transferToImageBitmap(), replayMoment };
}

function paintMaze(context: Context, drawing: PaintRequest): void {
  const { under, walls, over } = mazeLayers(drawing);
  for (const layer of under) drawLayer(context, layer, layer.abuts ? 1 / drawing.patch.scale : 0);
  context.save();
  context.resetTransform();
  context.drawImage(paintedWalls(drawing, walls), 0, 0);
  context.restore();
  for (const layer of over) drawLayer(context, layer);
}

function paintOver(context: Context, picture: ImageBitmap, drawing: PaintRequest): void {
  const { x, y, width, height } = boundsOf(drawing.maze);
  context.fillStyle = LIGHT.background;
  context.fillRect(x, y, width, height);
  context.imageSmoothingEnabled = width * drawing.patch.scale < picture.width * SMOOTH_ENLARGEMENT;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, x, y, width, height);
  for (const layer of overlayLayers(drawing)) {
    context.globalAlpha = layer.abuts ? SHADE_OPACITY : 1;
    drawLayer(context, layer);
  }
}
