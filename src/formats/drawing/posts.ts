import { IntList } from "../../grid/collections.js";
import { hasDirection, LEFT, RIGHT } from "../../grid/direction.js";
import { MazeError } from "../../grid/errors.js";
import type { ReadOptions } from "../format.js";
import { isProse } from "../text/line-kinds.js";
import { badCharacter, badLine, indentOf, type Line, linesOf, SPACE, type Text, trimmedLength } from "../text/lines.js";
import type { Source } from "../text/source.js";
import { tableOf } from "./drawn-lines.js";
import {
  type FoundDrawing,
  type FromTopBorder,
  fromTopBorder,
  interrupted,
  Sheet,
  secondDrawing,
} from "./found-drawing.js";
import { isFreehand } from "./look-alikes.js";
import type { Frame } from "./margin-labels.js";
import { BAR_AND_BLANK, CELL_LINE, HAS_BAR, HAS_DASH, RULE, Strokes, TOP_BORDER } from "./post-strokes.js";

// Post lines have the horizontal walls, and between them are the cell lines of each row:
//
//     +---+---+    post line
//     | S     |    cell line
//     +---+   +    post line

const POST_AND_WALL = /[+o]-/;
const [ROUND_POST, LETTER_I, BAR] = [..."oI|"].map((character) => character.charCodeAt(0));
const AS_TILES = ["; if each character is a tile, give ", { option: "wall", value: "+-|" }];

/** Finds a drawing in posts, dashes and bars. */
export function findPosts(source: Source): FoundDrawing | undefined {
  const found = fromTopBorder(source, TOP_BORDER);
  const opening = found && withBars(found);
  if (!opening || !hasWalls(opening.samples) || isFrame(opening.samples)) return undefined;
  const { text, above, samples, labels } = opening;
  if (isFreehand(samples) && !isReadable(text)) return undefined;
  const previous = above.at(-1) ?? "";
  const fromTop: FoundDrawing = { labels, read: (options) => readPosts(text, options) };
  if (isProse(previous) || RULE.test(previous)) return fromTop;
  // Walls just above it belong to the drawing, which is then broken, unless there are rows of tiles above those.
  if (CELL_LINE.test(previous) || POST_AND_WALL.test(previous)) {
    const isBroken = above.length === 1 || above.some((line) => POST_AND_WALL.test(line));
    return isBroken ? { labels, read: (options) => readPosts(source.grid, options) } : undefined;
  }
  const isRowOfTiles = previous.trimEnd().length === samples[0].trimEnd().length && /^\s*(\W)\1/.test(previous);
  return isRowOfTiles ? undefined : fromTop;
}

/** Cells of uneven widths, with posts left out, can look freehand. */
function isReadable(text: Text): boolean {
  try {
    readPosts(text, {});
    return true;
  } catch (error) {
    if (error instanceof MazeError) return false;
    throw error;
  }
}

/** Tiles may have a row like a border, but then no bars and blanks stand below it. */
function hasWalls(samples: readonly string[]): boolean {
  const [top, second = ""] = samples.map((sample) => sample.trim());
  const post = top[0];
  if (post === "+") return samples.some((sample) => HAS_BAR.test(sample) || HAS_DASH.test(sample));
  if (post === "o") return samples.some((sample) => HAS_BAR.test(sample));
  return HAS_BAR.test(second) && !second.startsWith(post) && samples.some((sample) => BAR_AND_BLANK.test(sample));
}

/** Tiles may have a frame round them, which would otherwise be one large cell. */
function isFrame([top, ...rest]: readonly string[]): boolean {
  const bottom = rest.findIndex((sample) => !CELL_LINE.test(sample));
  const rows = rest.slice(0, bottom < 0 ? undefined : bottom).map((sample) => sample.trim().slice(1, -1));
  const isPlain = (border = top): boolean => RULE.test(border.trim().slice(1, -1));
  if (rows.length < 2 || !isPlain(top) || !isPlain(rest[bottom])) return false;
  if (bottom >= 0 && CELL_LINE.test(rest[bottom + 1] ?? "")) return false;
  const inside = rows.join("").replaceAll(" ", "");
  return !HAS_BAR.test(inside) && new Set(inside).size < inside.length;
}

/** Programs from the days of teletypes print the letter I for a bar. */
function withBars(opening: FromTopBorder): FromTopBorder {
  const { text, samples } = opening;
  if (!/^\s*I(?: +I)+\s*$/.test(samples[1] ?? "")) return opening;
  const isLetter = tableOf(text, (character) => /[a-z]/i.test(character));
  const bytes = text.bytes.map((code, index, all) =>
    code === LETTER_I && !isLetter[all[index - 1]] && !isLetter[all[index + 1]] ? BAR : code,
  );
  return { ...opening, text: { ...text, bytes }, samples: samples.map((sample) => sample.replaceAll("I", "|")) };
}

/** Reads a drawing that starts at the top of a text. */
export function readPosts(text: Text, options: ReadOptions): Sheet {
  const strokes = new Strokes(text);
  return new PostReader(text, strokes, measure(text, strokes), options).sheet;
}

/** Where a drawing's posts stand. */
interface PostGrid extends Frame {
  /** The index in a line of each column of posts. */
  readonly posts: Int32Array;
  /** The number of the line on which another drawing starts, or 0. */
  readonly continuation: number;
}

/** Finds the posts and the bottom border. A footer is passed over. */
function measure(text: Text, strokes: Strokes): PostGrid {
  let hasPost: Uint8Array | undefined;
  let postLines = 0;
  let lastLine = 0;
  let lastDrawn = 0;
  let footerLine = 0;
  let continuation = 0;
  let lastPosts: Line | undefined;
  for (const line of linesOf(text)) {
    if (trimmedLength(line) === 0) continue;
    const mayBeWhole = postLines > 1 && lastLine > lastDrawn;
    if (mayBeWhole && lastPosts && strokes.startsAnother(lastPosts, line)) {
      continuation = line.number;
      break;
    }
    if (footerLine) {
      if (strokes.isDrawn(line)) throw interrupted(footerLine);
    } else if (strokes.isCaption(line) || (postLines > 1 && lastLine >= lastDrawn && strokes.isRule(line))) {
      footerLine = line.number;
    } else if (strokes.isPostLine(line)) {
      hasPost ??= new Uint8Array(line.bytes.findLastIndex((code) => strokes.isPost[code] || code === ROUND_POST) + 1);
      notePosts(line, strokes, hasPost);
      postLines++;
      lastLine = line.number;
      lastPosts = line;
    } else if (strokes.isDrawn(line)) lastDrawn = line.number;
  }
  const posts = new IntList();
  for (const [index, isPost] of hasPost?.entries() ?? []) if (isPost) posts.push(index);
  const columns = posts.view().length - 1;
  const sides = { left: posts.view()[0], right: posts.view()[columns], top: text.firstLine, bottom: lastLine };
  if (postLines >= 2 && columns >= 1 && lastLine > lastDrawn)
    return { rows: postLines - 1, columns, posts: posts.view(), ...sides, continuation };
  throw new MazeError("syntax", "the drawing must start and end with a line of posts, such as +---+", {
    line: Math.max(lastDrawn, lastLine) || text.firstLine,
  });
}

/** Some drawings leave out the posts along a straight wall, so each post line may add some. */
function notePosts(line: Line, { isPost, isDash }: Strokes, hasPost: Uint8Array): void {
  const { bytes } = line;
  if (trimmedLength(line) < hasPost.length) {
    const reason = `this line stops short of the last post, which is in column ${hasPost.length}`;
    throw badLine(line, reason, trimmedLength(line));
  }
  for (let index = 0; index < hasPost.length; index++) {
    const code = bytes[index];
    if (!isPost[code] && !(code === ROUND_POST && (isDash[bytes[index - 1]] || isDash[bytes[index + 1]]))) continue;
    if (hasPost[index - 1] || hasPost[index + 1])
      throw badLine(line, ["this post is out of line with the others", ...AS_TILES], index);
    hasPost[index] = 1;
  }
}

/** Reads the walls and marks of a drawing, a line at a time. */
class PostReader {
  readonly sheet: Sheet;
  readonly #strokes: Strokes;
  readonly #frame: PostGrid;
  /** The row below the last post line. */
  #row = -1;
  /** How many lines of that row there have been, and how many of them were not blank. */
  #lines = 0;
  #drawnLines = 0;

  constructor(text: Text, strokes: Strokes, frame: PostGrid, options: ReadOptions) {
    this.sheet = new Sheet(text, frame, options);
    this.#strokes = strokes;
    this.#frame = frame;
    if (frame.continuation) this.sheet.warnings.push(secondDrawing(frame.continuation));
    for (const line of linesOf(text)) {
      if (line.number > frame.bottom) break;
      const first = indentOf(line);
      const last = trimmedLength(line) - 1;
      if (last >= 0 && (first < frame.posts[0] || last > frame.posts[frame.columns]))
        throw badCharacter(text, line, first < frame.posts[0] ? first : last, "is outside the drawing's border");
      if (strokes.isPostLine(line)) this.#readPostLine(line);
      else this.#readCellLine(line);
    }
  }

  #readPostLine(line: Line): void {
    if (this.#row++ >= 0) this.#endRow(line);
    const { posts, columns } = this.#frame;
    const { isPost, isDash, isBar } = this.#strokes;
    for (let column = 0; column <= columns; column++) {
      const code = line.bytes[posts[column]];
      if (!(isPost[code] || isDash[code] || isBar[code] || code === ROUND_POST))
        this.sheet.readGap(line, posts[column], this.#row, column, false);
      if (column < columns) this.#readHorizontalWall(line, column);
    }
  }

  #endRow({ number }: Line): void {
    if (this.#lines === 0)
      throw badLine({ number }, ["a line of cells is missing above this line of posts", ...AS_TILES]);
    if (this.#drawnLines === 0 && this.sheet.warnings.length === 0) {
      const reason = "this blank line is taken as a row of cells with no side walls";
      this.sheet.warnings.push({ reason, place: { line: number - 1 } });
    }
    this.#lines = 0;
    this.#drawnLines = 0;
  }

  #readHorizontalWall(line: Line, column: number): void {
    const { posts, rows } = this.#frame;
    const first = posts[column] + 1;
    const last = posts[column + 1] - 1;
    const row = this.#row;
    let isWall = false;
    let isMarked = false;
    for (let index = first; index <= last; index++) {
      if (this.#strokes.isDash[line.bytes[index]]) isWall = true;
      else if (this.sheet.readGap(line, index, row, column, row === 0 || row === rows)) isMarked = true;
    }
    if (!isWall) return;
    if (!isMarked && line.bytes[first] !== line.bytes[last])
      throw badLine(line, ["this wall is only half drawn", ...AS_TILES], first);
    this.sheet.wallAbove(row, column);
  }

  #readCellLine(line: Line): void {
    if (this.#row >= 0) this.#lines++;
    if (trimmedLength(line) === 0) return;
    if (this.#row < 0) throw badLine(line, "the drawing must start with a line of posts");
    const { posts, columns } = this.#frame;
    for (let column = 0; column < columns; column++) {
      this.#readSide(line, column);
      for (let index = posts[column] + 1; index < posts[column + 1]; index++)
        if (line.bytes[index] !== SPACE) this.sheet.readInside(line, index, this.#row, column);
    }
    this.#readSide(line, columns);
    this.#drawnLines++;
  }

  #readSide(line: Line, post: number): void {
    const { posts, columns } = this.#frame;
    const index = posts[post];
    const row = this.#row;
    const isWall = this.#strokes.isBar[line.bytes[index]] === 1;
    if (!isWall) this.sheet.readGap(line, index, row, post, post === 0 || post === columns);
    if (this.#drawnLines > 0) {
      const sides = this.sheet.walls[row * columns + Math.min(post, columns - 1)];
      if (isWall !== hasDirection(sides, post < columns ? LEFT : RIGHT))
        throw badLine(line, "this wall is on some lines of its cell, but not all", index);
    }
    if (isWall) this.sheet.wallLeftOf(row, post);
  }
}
