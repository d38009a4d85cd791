/** Scenes and layers, and where a maze lies on its picture, for the page to paint on a canvas. */

export { Playback } from "../draw/animation.js";
export { DARK, LIGHT, type Palette } from "../draw/palette.js";
export {
  type Box,
  bearing,
  distance,
  type Layer,
  type PathSink,
  pointAt,
  sweepBetween,
  traceArc,
  tracePolyline,
} from "../draw/path.js";
export type { CellWindow } from "../draw/scene/context.js";
export type { Progress } from "../draw/scene/fills.js";
export { markerLayers, traceDisc } from "../draw/scene/route.js";
export { buildScene, type Scene } from "../draw/scene/scene.js";
export { FULL_TURN } from "../grid/shapes/lattice.js";
export {
  nearestIndex,
  type PicturePlacement,
  type PlacedTerrain,
  pixelAt,
  placementOf,
  positionAt,
} from "../picture/build/placement.js";
export { describeLength, linePixelsOver } from "../picture/build/route-line.js";
export { checkPictureSize } from "../picture/image/pixels.js";
export { routeCells } from "../queries/route.js";
