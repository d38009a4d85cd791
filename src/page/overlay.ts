/** An answer drawn over the picture that its maze was read from. The page loads this only when it saves a file. */

export { pictureToSvg } from "../draw/svg.js";
export { cellsUnder, drawAnswerOver } from "../picture/build/overlay.js";
