import { createMaze } from "../../../src/grid/maze.js";
import type { Maze } from "../../../src/index.js";
import { MazeError } from "../../../src/index.js";
import { type PictureType, pictureType } from "../../../src/picture/picture-type.js";
import type { PictureWarning } from "../../../src/picture/read-picture.js";
import type { EndPair, Opening, Refusal } from "../../model/opening.js";
import { asksForEnds, messageOf, withControls } from "../../model/wording.js";
import { checkFitsPage, type Edits, type Origin, type Work } from "../../model/work.js";
import { pixelsOf } from "../canvas-pixels.js";
import { carryEdits } from "../carry-edits.js";
import { choicesAmong, originOfText } from "../read-text.js";

/** A file, and any edits that were made to an earlier reading of it. */
interface OpenRequest extends Opening {
  readonly edits?: Edits | undefined;
}

/** A file's maze, and the names of the edits that do not fit it. */
export interface Opened extends Work {
  readonly lost: readonly string[];
}

const DAMAGED = "this picture is damaged, or of a kind that this browser cannot read; save it as a PNG";
/** The kinds of picture that only some browsers can read. */
const RARE_PICTURES: readonly PictureType[] = ["TIFF", "HEIC"];
const PIXELS_NAMED = /\(at \d+,\d+[^)]*\)/;

/** Reads a maze from a file of any format, told by its content. */
export async function run({ edits, ...opening }: OpenRequest): Promise<Opened | Refusal> {
  const pixels = await pixelsOf(opening.file);
  const origin = pixels ? await fromPicture(pixels, opening) : await fromText(opening, edits?.before);
  if ("reason" in origin) return origin;
  return { origin, ...(edits ? carryEdits(edits, origin.maze) : { maze: origin.maze, lost: [] }) };
}

async function fromPicture(pixels: ImageData, { file, asPicture = {} }: Opening): Promise<Origin | Refusal> {
  const { readPicture, sourceOfEnds } = await import("../../../src/picture/read-picture.js");
  try {
    const reading = readPicture(pixels, asPicture);
    const { warnings, alternatives } = reading;
    // With a start and an empty list of goals, the user is about to tap the goal, so the reader's own choice is not used.
    const awaitsGoal = asPicture.from && Array.isArray(asPicture.to) && asPicture.to.length === 0;
    const maze = awaitsGoal ? createMaze(reading.maze.terrain, { start: reading.maze.start }) : reading.maze;
    checkFitsPage(maze);
    const pairs = alternatives.map(({ description, options }) => ({ description, ...options }) as EndPair);
    const doubt = warnings.find(asksForEnds);
    return {
      name: file.name,
      maze,
      fileEnds: { start: maze.start, goals: maze.goals, source: sourceOfEnds(reading) },
      picture: file,
      pairs,
      doubt: doubt && withRings(doubt),
      warnings: withAdviceOnce(warnings.filter((warning) => warning !== doubt).map(withRings)),
      doubtfulPixels: warnings.flatMap((warning) => warning.pixels),
    };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const remedy = asksForEnds({ reason: error.wording })
      ? "; if there is one, crop the picture to it, or press “Show it anyway” in Solve"
      : "";
    return { reason: messageOf(error) + remedy, kind: "picture", choices: [] };
  }
}

/** The page rings the pixels that a warning speaks of, so it points to the rings and gives no numbers. */
function withRings(warning: PictureWarning): string {
  return withControls(warning).replace(PIXELS_NAMED, "(ringed on the picture)");
}

/** Several warnings may end in the same advice, and only the first keeps it. */
function withAdviceOnce(warnings: readonly string[]): string[] {
  const adviceIn = (warning: string): string => /; [^;]*$/.exec(warning)?.[0] ?? "";
  return warnings.map((warning, index) =>
    index > 0 && adviceIn(warning) === adviceIn(warnings[0]) ? warning.replace(adviceIn(warning), "") : warning,
  );
}

async function fromText({ file, asText }: Opening, earlier: Maze | undefined): Promise<Origin | Refusal> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const type = pictureType(bytes);
  if (type) return { reason: whyUnreadable(type), kind: "unreadable", choices: [] };
  try {
    return originOfText(file.name, bytes, asText, earlier);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    if (file.type.startsWith("image/")) return { reason: DAMAGED, kind: "unreadable", choices: [] };
    const kind = error.code === "too-large" ? "unreadable" : "text";
    return { reason: messageOf(error), kind, choices: await choicesAmong(error.readings, bytes, asText) };
  }
}

function whyUnreadable(type: PictureType): string {
  if (!RARE_PICTURES.includes(type)) return DAMAGED;
  return `this browser cannot read ${type} pictures; open it in a picture viewer, save it as a PNG, and open that here`;
}
