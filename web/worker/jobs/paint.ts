import type { Maze } from "../../../src/core/maze.js";
import { DARK, LIGHT } from "../../../src/draw/palette.js";
import { boundsOf } from "../../model/backdrop.js";
import { type Context, drawLayer } from "../../model/layers.js";
import type { Patch } from "../../model/patch.js";
import { type Drawing, mazeLayers, overlayLayers, wallOffset } from "../drawing.js";
import { blankCanvas } from "../pixels.js";
import { type Moment, Replay } from "../replay.js";
import type { Answer } from "./search.js";

/** All that there is to paint. */
export interface Sheet {
  readonly maze: Maze;
  readonly answer: Answer | undefined;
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
  readonly moment: Moment | undefined;
}

/** The shading of a search lets a picture show through. */
const SHADE_OPACITY = 0.65;
/** Enlarged more than this, a picture's pixels are shown as squares. */
const SMOOTH_ENLARGEMENT = 3;

/** The worker keeps the sheet, so that a large maze is not sent again for each frame. */
let sheet: Sheet;
let replay: Replay | undefined;
let backdrop: ImageBitmap | undefined;

/** Takes the parts of the sheet that have changed since the last call, and paints a patch of it. */
export async function run({ changes, patch }: { changes: Partial<Sheet>; patch: Patch }): Promise<Painting> {
  sheet = { ...sheet, ...changes };
  const { maze, answer, picture, density } = sheet;
  if ("answer" in changes) replay = answer?.events && new Replay(maze, answer.events);
  if ("picture" in changes) backdrop = picture && (await createImageBitmap(picture));
  const { progress, moment } = replay?.after(sheet.step) ?? {};
  const route = (moment ? moment.isOver : sheet.showsRoute) ? answer?.route : undefined;
  const palette = sheet.isDark && !backdrop ? DARK : LIGHT;
  const drawing: Drawing = { maze, route, exits: answer?.exits, progress, palette, patch, density };

  const context = blankCanvas(patch.width, patch.height);
  const offset = backdrop ? 0 : wallOffset(drawing);
  context.setTransform(patch.scale, 0, 0, patch.scale, offset - patch.x, offset - patch.y);
  if (backdrop) paintOver(context, backdrop, drawing);
  else for (const layer of mazeLayers(drawing)) drawLayer(context, layer, layer.abuts ? 1 / patch.scale : 0);
  return { bitmap: context.canvas.transferToImageBitmap(), moment };
}

function paintOver(context: Context, picture: ImageBitmap, drawing: Drawing): void {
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
