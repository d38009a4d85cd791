import type { Animation } from "../../../src/draw/animation.js";
import { hasThinWalls } from "../../../src/draw/scene/scene.js";
import type { Spelling } from "../../../src/formats/like.js";
import { createMaze } from "../../../src/grid/maze.js";
import { positionOf } from "../../../src/grid/position.js";
import { toSvg } from "../../../src/index.js";
import type { Opening } from "../../model/opening.js";
import { missingEnd } from "../../model/picture-ends.js";
import {
  isPictureFormat,
  type SavedPictureFormat,
  type SavedTextFormat,
  type SaveFormat,
} from "../../model/save-formats.js";
import { withControls } from "../../model/wording.js";
import type { StoredSheet } from "../../storage/schema.js";
import { type Shown, writeOverPicture } from "../over-picture.js";
import type { ProgressListener } from "../protocol.js";
import { exitsOf, recordingFor, routeFor, type SearchRequest } from "../search-requests.js";

/** What to save: the page's search, and how the page shows its answer. */
interface Saving extends SearchRequest {
  readonly format: SaveFormat;
  readonly showsRoute: boolean;
  /** Shown in place of the walls. */
  readonly picture: Blob | undefined;
  readonly opening: Opening | undefined;
  readonly sheet: StoredSheet;
}

/** A file's content, and what there is to say of it. */
export interface Saved {
  readonly content: Blob;
  readonly warnings: readonly string[];
}

/** Writes a maze as a file. The code for each heavy format loads only when it is asked for. */
export async function run(saving: Saving, report: ProgressListener): Promise<Saved> {
  const { format, picture } = saving;
  if (!isPictureFormat(format)) return await asText(saving, format);
  const shown = { ...answerTo(saving), animation: format === "gif" ? await animationOf(saving) : undefined };
  const content = picture
    ? await writeOverPicture(picture, shown, format, report)
    : await draw(shown, saving.sheet, format, report);
  return { content: new Blob([content as BlobPart]), warnings: [] };
}

async function asText({ maze, opening }: Saving, format: SavedTextFormat): Promise<Saved> {
  const target = format === "like" ? await spellingOfFile(opening as Opening) : format;
  const { pieces, warnings } = (await import("../../../src/formats/serialize.js")).write(maze, target);
  return { content: new Blob([...pieces] as BlobPart[]), warnings: warnings.map(withControls) };
}

async function spellingOfFile({ file, asText: options }: Opening): Promise<Spelling> {
  const { spellingOf } = await import("../../../src/formats/like.js");
  return spellingOf(new Uint8Array(await file.arrayBuffer()), options);
}

function answerTo({ maze, searchKind, showsRoute }: Saving): Shown {
  if (!showsRoute || missingEnd(maze)) return { maze };
  if (searchKind !== "exits") return { maze, route: routeFor({ maze, searchKind }) };
  const goals = exitsOf(maze, recordingFor({ maze, searchKind })).reached.map((cell) => positionOf(maze, cell));
  return { maze: createMaze(maze.terrain, { start: maze.start, goals }) };
}

async function animationOf({ maze, searchKind, showsRoute }: Saving): Promise<Animation | undefined> {
  if (missingEnd(maze)) return undefined;
  const { searchAnimation } = await import("../../../src/draw/animation.js");
  const played =
    showsRoute && searchKind === "exits" ? createMaze(maze.terrain, { start: maze.start, goals: [] }) : maze;
  const { steps, after } = searchAnimation(played, recordingFor({ maze, searchKind }));
  if (showsRoute) return { steps, after };
  // The line along a stack, or a mark on each exit, would give the answer away.
  const withoutAnswer: Animation["after"] = (step) => {
    const frame = after(step);
    return { ...frame, progress: { ...frame.progress, stack: new Int32Array(), found: [] } };
  };
  return { steps, after: withoutAnswer };
}

async function draw(
  { maze, route, animation }: Shown,
  { title, paper, lineWidth }: StoredSheet,
  format: SavedPictureFormat,
  report: ProgressListener,
): Promise<string | Uint8Array> {
  // A width that was typed for an earlier maze stays in its field, which is hidden for a maze of tiles.
  const options = { route, lineWidth: hasThinWalls(maze.terrain) ? lineWidth : undefined };
  if (format === "svg") return toSvg(maze, { ...options, title });
  if (format === "png") return (await import("../../../src/png.js")).toPng(maze, options);
  if (format === "pdf") return await (await import("../../../src/pdf.js")).toPdf(maze, { ...options, title, paper });
  const { renderGif, gifSceneSpec } = await import("../../../src/draw/gif.js");
  return renderGif(gifSceneSpec(maze, options), animation, report);
}
