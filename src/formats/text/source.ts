import { ensureString } from "ensure-string";
import { MazeError, type Warning } from "../../grid/errors.js";
import { grouped } from "../../grid/words.js";
import { Histogram, toCodes } from "./characters.js";
import { withoutCells } from "./delimited.js";
import { type Sections, splitHeader } from "./header.js";
import { below, characterOf, firstLines, LINE_FEED, type Line, linesOf, sampleOf, type Text } from "./lines.js";

/** JavaScript's longest string is a little over this. */
export const LONGEST_TEXT = 530_000_000;

const BACKTICK = "`".charCodeAt(0);
/** A title, its comments and a header fit in this many lines. */
export const OPENING_LINES = 40;
const BYTES_TO_DETECT = 1_000_000;

/** Reads a file that the one being read names, given the path as it is written there. It throws a `MazeError` if it cannot. */
export type LinkedFileReader = (path: string) => Uint8Array;

/** A file, with what editors, spreadsheets and web pages do to text undone. Each part is worked out on first use. */
export class Source {
  /** The file as it was saved. */
  readonly bytes: Uint8Array;
  /** What was left unread in finding the text. */
  readonly warnings: Warning[] = [];
  /** Missing where the content came with no folder. */
  readonly readLinkedFile: LinkedFileReader | undefined;
  #text: Text | undefined;
  #opening: Line[] | undefined;
  #sections: Sections | undefined;
  #grid: Text | undefined;
  #top: Text | undefined;
  #histogram: Histogram | undefined;

  constructor(input: string | Uint8Array, readLinkedFile?: LinkedFileReader) {
    this.readLinkedFile = readLinkedFile;
    // A plain view, because a Buffer's own methods are slower on short lines.
    this.bytes =
      typeof input === "string"
        ? new TextEncoder().encode(input)
        : new Uint8Array(input.buffer, input.byteOffset, input.length);
  }

  /** All of the text, or all that is inside its code fence. */
  get text(): Text {
    this.#text ??= textOf(this.bytes, this.warnings);
    return this.#text;
  }

  /** The first lines of the text that are not blank. There is at least one. */
  get opening(): readonly Line[] {
    this.#opening ??= firstLines(this.text, OPENING_LINES);
    if (this.#opening.length === 0) throw new MazeError("syntax", "the file is empty");
    return this.#opening;
  }

  /** The header, and the body below it and any title. */
  get sections(): Sections {
    this.#sections ??= splitHeader(this.text, this.opening);
    return this.#sections;
  }

  /** The body as rows of characters. */
  get grid(): Text {
    this.#grid ??= withoutCells(this.sections.body);
    return this.#grid;
  }

  /** The top of the grid, which is enough to tell its format. */
  get top(): Text {
    const { body } = this.sections;
    const end = body.bytes.indexOf(LINE_FEED, BYTES_TO_DETECT);
    this.#top ??= end < 0 ? this.grid : withoutCells({ ...body, bytes: body.bytes.subarray(0, end) });
    return this.#top;
  }

  /** The characters at the top of the grid. */
  get histogram(): Histogram {
    this.#histogram ??= new Histogram(this.top);
    return this.#histogram;
  }

  /** The first of the opening lines that matches. */
  find(pattern: RegExp): Line | undefined {
    return this.opening.find((line) => pattern.test(sampleOf(this.text, line)));
  }
}

function textOf(file: Uint8Array, warnings: Warning[]): Text {
  if (file.length > LONGEST_TEXT)
    throw new MazeError("too-large", `a text file may have at most ${grouped(LONGEST_TEXT)} bytes`);
  const characters = ensureString(file);
  const text = toCodes(characters, file);
  return characters.includes("`") ? withoutFence(text, warnings) : text;
}

function* fencesOf(text: Text): Generator<Line> {
  for (const line of linesOf(text))
    if (line.bytes.includes(BACKTICK) && /^\s*```/.test(sampleOf(text, line))) yield line;
}

function withoutFence(text: Text, warnings: Warning[]): Text {
  const [open, close, next]: Iterable<Line | undefined> = fencesOf(text);
  const reason = "this code block may hold another maze; only the first is read";
  if (next) warnings.push({ reason, place: { line: next.number } });
  const end = close && close.bytes.byteOffset - text.bytes.byteOffset;
  const inside = open && below({ ...text, bytes: text.bytes.subarray(0, end) }, open);
  if (inside && firstLines(inside, 1).length > 0) return inside;
  // A fence with nothing after it closes a block whose opening was not copied.
  return open ? { ...text, bytes: text.bytes.subarray(0, open.bytes.byteOffset - text.bytes.byteOffset) } : text;
}

/** A small file's lines as strings, cleaned as a maze's are. */
export function plainLines(file: Uint8Array): string[] {
  const { text } = new Source(file);
  return Array.from(linesOf(text), ({ bytes }) => Array.from(bytes, (code) => characterOf(text, code)).join(""));
}
