/** Reads a text, or finds the readings that the user must choose among. */

import type { ReadOptions } from "../../src/formats/format.js";
import { read } from "../../src/formats/parse.js";
import { hasBit } from "../../src/grid/bit-grid.js";
import { type Maze, MazeError } from "../../src/index.js";
import type { ReadingChoice } from "../model/opening.js";
import { withControls } from "../model/wording.js";
import { checkFitsPage, type Origin } from "../model/work.js";
import { withDefaultEnds } from "./default-ends.js";
import { previewOf } from "./preview.js";

type Readings = MazeError["readings"];

const MOST_OTHERS = 3;

/** The maze of a text, ready for the page. */
export function originOfText(name: string, bytes: Uint8Array, options?: ReadOptions, earlier?: Maze): Origin {
  const file = readText(bytes, options);
  return withDefaultEnds(name, file, file.warnings.map(withControls), earlier);
}

/**
 * Reads a text. Where its likeliest reading lacks an end, or has one in a wall, and another reading is sound, that is
 * ambiguous too. Options, even none, show that the user has already chosen.
 */
function readText(bytes: Uint8Array, options: ReadOptions | undefined): ReturnType<typeof read> {
  const file = read(bytes, options);
  if (options || hasEndsOnFloor(file.maze)) return file;
  const others = (file.alternatives ?? []).filter((other) => hasEndsOnFloor(mazeUnder(bytes, other.options)));
  if (others.length === 0) return file;
  const legend = file.wall?.trim() ? `${file.wall} is wall` : "the usual reading";
  const plain = { description: `${legend} (an end is missing, or in a wall)`, options: {} };
  const reason = "read in the usual way, it has no start and goal on its floor";
  throw new MazeError("ambiguous", reason, undefined, [plain, ...others.slice(0, MOST_OTHERS)]);
}

/** Each reading that gives a maze, with a picture of it. */
export async function choicesAmong(
  readings: Readings,
  bytes: Uint8Array,
  given?: ReadOptions,
): Promise<ReadingChoice[]> {
  const choices: ReadingChoice[] = [];
  for (const { description, options } of readings) {
    const asText = { ...given, ...options };
    const maze = mazeUnder(bytes, asText);
    if (maze) choices.push({ description, asText, preview: await previewOf(maze) });
  }
  return choices;
}

function mazeUnder(bytes: Uint8Array, options: ReadOptions): Maze | undefined {
  try {
    const { maze } = read(bytes, options);
    checkFitsPage(maze);
    return maze;
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

function hasEndsOnFloor(maze: Maze | undefined): boolean {
  if (!maze?.start) return false;
  const ends = [[maze.start], maze.goals];
  return ends.every((places) => places.some(({ row, column }) => hasBit(maze.terrain.floor, row, column)));
}
