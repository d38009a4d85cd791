// The characters and the kinds of line in a drawing of posts, dashes and bars.

import { isProse } from "../text/line-kinds.js";
import { below, firstLines, indentOf, isBlank, type Line, sampleOf, type Text } from "../text/lines.js";
import { tableOf } from "./drawn-lines.js";

const DASHES = "-=─━═—";
const BARS = "|│┃║";
/** Posts of this kind with a wall or a gap between each and the next. A long line's sample may stop between two. */
const USUAL_BORDER = `[+o][${DASHES} ][${DASHES}+o SEFGsefg*.]*`;
/** The same with any one character for a post, and any mark in a gap. */
const ANY_BORDER = `([^\\s${DASHES}${BARS}_\\u2500-\\u257f])(?:(?:[${DASHES}]+| +(?:(?!\\1)[\\w@$] +)?|(?!\\1)[A-Z])\\1)+[${DASHES} ]*`;
/** A line that could be a drawing's first. */
export const TOP_BORDER = new RegExp(`^\\s*(?:(?=[+o].*[+o])${USUAL_BORDER}|(?=.*[${DASHES}])${ANY_BORDER})$`);
/** Drawings in dots vary their posts with the height of the line. */
const DOTS = ".:'";
/** A line with a vertical wall. */
export const HAS_BAR = new RegExp(`[${BARS}]`);
/** A line with a horizontal wall. */
export const HAS_DASH = new RegExp(`[${DASHES}]`);
/** A line with a side wall. */
export const CELL_LINE = new RegExp(`^\\s*[${BARS}]|[${BARS}]\\s*$`);
/** A line with a blank cell beside a vertical wall. */
export const BAR_AND_BLANK = new RegExp(`[${BARS}] +\\S`);
/** A line of nothing but dashes. */
export const RULE = new RegExp(`^\\s*[${DASHES}]+\\s*$`);
const PLUS = "+".charCodeAt(0);

/** Which characters are a drawing's posts and walls, and so what each line is. */
export class Strokes {
  readonly isPost: Uint8Array;
  readonly isDash: Uint8Array;
  readonly isBar: Uint8Array;
  readonly #text: Text;
  /** Where the left border is. */
  readonly #left: number;

  constructor(text: Text) {
    const [top] = firstLines(text, 1);
    const border = top ? sampleOf(text, top).trim() : "";
    const first = TOP_BORDER.test(border) ? border[0] : "+o";
    const posts = `+${DOTS.includes(first) ? DOTS : first}${border.includes("o-") ? "o" : ""}`;
    this.isPost = tableOf(text, (character) => posts.includes(character));
    this.isDash = tableOf(text, (character) => DASHES.includes(character));
    this.isBar = tableOf(text, (character) => BARS.includes(character));
    this.#text = text;
    this.#left = top ? indentOf(top) : 0;
  }

  isPostLine(line: Line): boolean {
    const { bytes } = line;
    if (this.isPost[bytes[this.#left]] || bytes.includes(PLUS)) return true;
    return !this.isBar[bytes[indentOf(line)]] && bytes.some((code) => this.isDash[code]);
  }

  /** Whether a line is words or numbers, and no part of the drawing. */
  isCaption(line: Line): boolean {
    const [first, second] = line.bytes.subarray(indentOf(line));
    if (this.isBar[first] || (this.isPost[first] && this.isDash[second])) return false;
    const sample = sampleOf(this.#text, line);
    if (CELL_LINE.test(sample) || (this.isPost[first] && isBlank(second) && !/\w\w/.test(sample))) return false;
    return isProse(sample) || (/\d/.test(sample) && !HAS_BAR.test(sample));
  }

  /** Whether a line below the drawing's end shows that it has not ended. */
  isDrawn(line: Line): boolean {
    const sample = sampleOf(this.#text, line);
    return !this.isCaption(line) && (HAS_BAR.test(sample) || TOP_BORDER.test(sample));
  }

  /** Whether a line is the top border of another drawing, and a line of posts above it the bottom border of this one. */
  startsAnother(bottom: Line, line: Line): boolean {
    if (line.number <= bottom.number + 1 || !this.isPostLine(line)) return false;
    const isBorder = (one: Line): boolean => {
      const sample = sampleOf(this.#text, one).trim();
      const [gaps, walls] = [/ +/g, new RegExp(`[${DASHES}]+`, "g")].map((run) => sample.match(run)?.length ?? 0);
      return TOP_BORDER.test(sample) && gaps <= 1 && walls > gaps;
    };
    const [next] = firstLines(below(this.#text, line), 1);
    return isBorder(bottom) && isBorder(line) && next !== undefined && HAS_BAR.test(sampleOf(this.#text, next));
  }

  isRule(line: Line): boolean {
    return this.isDash[line.bytes[indentOf(line)]] === 1 && RULE.test(sampleOf(this.#text, line));
  }
}
