export { routePixels } from "./picture/build/placement.js";
export type { Pixel, Pixels } from "./picture/image/pixels.js";
export { type FromPixelsOptions, fromPixels } from "./picture/read-picture.js";
