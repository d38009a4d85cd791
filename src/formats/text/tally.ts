import { CODE_COUNT, characterOf, type Text } from "./lines.js";

const QUAD = 4;
const BYTE_BITS = 8;
const LAST_CODE = 255;

/** How often each character occurs in a text, which is most of what tells one format from another. */
export class Tally {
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

/** Takes four bytes at a time. Neighbours are often alike, so each of the four has a table and none waits for another. */
function countCodes(bytes: Uint8Array): Uint32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const counts = new Uint32Array(QUAD * CODE_COUNT);
  const whole = bytes.length - (bytes.length % QUAD);
  for (let offset = 0; offset < whole; offset += QUAD) {
    const four = view.getInt32(offset, true);
    counts[four & LAST_CODE]++;
    counts[CODE_COUNT + ((four >> BYTE_BITS) & LAST_CODE)]++;
    counts[2 * CODE_COUNT + ((four >> (2 * BYTE_BITS)) & LAST_CODE)]++;
    counts[(QUAD - 1) * CODE_COUNT + (four >>> ((QUAD - 1) * BYTE_BITS))]++;
  }
  for (const code of bytes.subarray(whole)) counts[code]++;
  for (let index = CODE_COUNT; index < counts.length; index++) counts[index % CODE_COUNT] += counts[index];
  return counts;
}
