export { type GifOptions, toGif } from "./draw/gif.js";
