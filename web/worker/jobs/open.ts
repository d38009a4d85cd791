import { MazeError } from "../../../src/index.js";
import { asksForEnds, messageOf, withControls } from "../../model/messages.js";
import type { EndPair, Opening, Refusal } from "../../model/opening.js";
import { checkFitsPage, type Edits, type Origin, type Work } from "../../model/work.js";
import { carried } from "../carry.js";
import { pixelsOf } from "../pixels.js";
import { choicesAmong, originOfText } from "../readings.js";

/** A file, and any edits that were made to an earlier reading of it. */
interface OpenRequest extends Opening {
  readonly edits?: Edits | undefined;
}

/** A file's maze, and the names of the edits that do not fit it. */
export interface Opened extends Work {
  readonly lost: readonly string[];
}

const DAMAGED = "this picture is damaged, or of a kind that this browser cannot read; save it as a PNG";

/** Reads a maze from a file of any format, told by its content. */
export async function run({ edits, ...opening }: OpenRequest): Promise<Opened | Refusal> {
  const pixels = await pixelsOf(opening.file);
  const origin = pixels ? await fromPicture(pixels, opening) : await fromText(opening);
  if ("reason" in origin) return origin;
  return { origin, ...(edits ? carried(edits, origin.maze) : { maze: origin.maze, lost: [] }) };
}

async function fromPicture(pixels: ImageData, { file, asPicture = {} }: Opening): Promise<Origin | Refusal> {
  const { readPicture } = await import("../../../src/picture/read-picture.js");
  try {
    const { maze, warnings, alternatives } = readPicture(pixels, asPicture);
    checkFitsPage(maze);
    const pairs = alternatives.map(({ description, options }) => ({ description, ...options }) as EndPair);
    const doubt = warnings.find(asksForEnds);
    const notes = warnings.filter((warning) => warning !== doubt).map(withControls);
    return { name: file.name, maze, warnings: notes, picture: file, pairs, doubt: doubt && withControls(doubt) };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const remedy = asksForEnds({ reason: error.wording })
      ? "; if there is one, crop the picture to it, or press “Show it anyway” in Solve"
      : "";
    return { reason: messageOf(error) + remedy, kind: "picture", choices: [] };
  }
}

async function fromText({ file, asText }: Opening): Promise<Origin | Refusal> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return originOfText(file.name, bytes, asText);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    if (file.type.startsWith("image/")) return { reason: DAMAGED, kind: "unreadable", choices: [] };
    const kind = error.code === "too-large" ? "unreadable" : "text";
    return { reason: messageOf(error), kind, choices: await choicesAmong(error.readings, bytes, asText) };
  }
}
