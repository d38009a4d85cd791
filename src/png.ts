export type { PictureOptions } from "./draw/picture-options.js";
export { toPng } from "./draw/png.js";
