export type { Pixel, Pixels } from "./picture/pixels.js";
export { routePixels } from "./picture/placement.js";
export { type FromPixelsOptions, fromPixels } from "./picture/read-picture.js";
