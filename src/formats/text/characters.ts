import { MazeError } from "../../grid/errors.js";
import { CARRIAGE_RETURN, CODE_COUNT, characterOf, FIRST_EXTRA, LINE_FEED, type Text } from "./lines.js";

/** Ctrl-Z, with which DOS ends a text file. */
const END_OF_FILE = 0x1a;
/** A higher code point takes two units of a string. */
const LAST_SINGLE_UNIT = 0xffff;
/** Stands for a character that takes no room. */
const DROPPED = -1;

/**
 * Gives each character a one-byte code, so that a reader finds a column by counting and classifies by table.
 * No-break spaces and full-width forms become plain, and invisible characters are dropped.
 * `file` is what the characters were read from: an ASCII file is its own codes, and is not copied.
 */
export function toCodes(characters: string, file: Uint8Array): Text {
  const isOwnCodes = characters.length === file.length && /^[\t-~]*$/.test(characters);
  const text = isOwnCodes ? { bytes: file, extras: [], firstLine: 1 } : assignCodes(characters);
  const bytes = text.bytes.at(-1) === END_OF_FILE ? text.bytes.subarray(0, -1) : text.bytes;
  return { ...text, bytes: withLineFeeds(bytes) };
}

function assignCodes(characters: string): Text {
  if (characters.includes("\0") && /\0\0|[^\0\t-\uffff]/.test(characters))
    throw new MazeError("syntax", "this is a binary file, not a maze that Clew can read");
  const bytes = new Uint8Array(characters.length);
  const extras: string[] = [];
  const codes = new Map([[0, DROPPED]]);
  let length = 0;
  for (let index = 0; index < characters.length; index++) {
    const point = characters.codePointAt(index) ?? 0;
    if (point > LAST_SINGLE_UNIT) index++;
    const code = point > 0 && point < FIRST_EXTRA ? point : (codes.get(point) ?? newCode(point, codes, extras));
    if (code !== DROPPED) bytes[length++] = code;
  }
  return { bytes: bytes.subarray(0, length), extras, firstLine: 1 };
}

function newCode(point: number, codes: Map<number, number>, extras: string[]): number {
  const character = String.fromCodePoint(point);
  const plain = character.normalize("NFKC");
  let code = FIRST_EXTRA + extras.length;
  if (/[\p{Cf}\p{Mn}]/u.test(character)) code = DROPPED;
  else if (/^[ -~]$/.test(plain)) code = plain.charCodeAt(0);
  // Only prose has so many characters that the codes run out.
  else if (code >= CODE_COUNT) code = "?".charCodeAt(0);
  else extras.push(character);
  codes.set(point, code);
  return code;
}

/** Old Macs end a line with a carriage return alone. */
function withLineFeeds(bytes: Uint8Array): Uint8Array {
  const firstFeed = bytes.indexOf(LINE_FEED);
  const firstLine = firstFeed < 0 ? bytes : bytes.subarray(0, firstFeed);
  const firstReturn = firstLine.indexOf(CARRIAGE_RETURN);
  if (firstReturn < 0 || firstLine.subarray(firstReturn).every((byte) => byte === CARRIAGE_RETURN)) return bytes;
  return bytes.map((byte, index) => (byte === CARRIAGE_RETURN && bytes[index + 1] !== LINE_FEED ? LINE_FEED : byte));
}

/** How often each character occurs in a text, which is most of what tells one format from another. */
export class Histogram {
  readonly #counts = new Map<string, number>();

  constructor(text: Text) {
    const counts = countCodes(text.bytes);
    for (let code = 0; code < CODE_COUNT; code++) {
      if (counts[code]) this.#counts.set(characterOf(text, code), counts[code]);
    }
  }

  /** How many there are of these characters, all told. */
  of(characters: string): number {
    return [...characters].reduce((sum, character) => sum + (this.#counts.get(character) ?? 0), 0);
  }

  /** The characters that occur, other than these and blanks, the commonest first. */
  besides(characters: string): string[] {
    const others = [...this.#counts.keys()].filter((character) => !`${characters} \t\r\n`.includes(character));
    return others.sort((a, b) => this.of(b) - this.of(a));
  }

  /** How many there are of {@link besides}, all told. */
  ofOthers(characters: string): number {
    return this.of(this.besides(characters).join(""));
  }
}

/**
 * How often each code occurs.
 * Takes four bytes at a time. Neighbours are often alike, so each of the four has its own table, and no count waits on the last.
 */
export function countCodes(bytes: Uint8Array): Uint32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const counts = new Uint32Array(4 * CODE_COUNT);
  const whole = bytes.length - (bytes.length % 4);
  for (let offset = 0; offset < whole; offset += 4) {
    const four = view.getInt32(offset, true);
    counts[four & 0xff]++;
    counts[CODE_COUNT + ((four >> 8) & 0xff)]++;
    counts[2 * CODE_COUNT + ((four >> 16) & 0xff)]++;
    counts[3 * CODE_COUNT + (four >>> 24)]++;
  }
  for (const code of bytes.subarray(whole)) counts[code]++;
  for (let index = CODE_COUNT; index < counts.length; index++) counts[index % CODE_COUNT] += counts[index];
  return counts;
}
