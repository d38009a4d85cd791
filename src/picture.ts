export { routePixels } from "./picture/build/placement.js";
export type { Pixel, Pixels } from "./picture/image/images.js";
export { type FromPixelsOptions, fromPixels } from "./picture/read-picture.js";
