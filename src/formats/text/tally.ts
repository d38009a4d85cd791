import { CODE_COUNT, characterOf, type Text } from "./lines.js";

const TABLES = 4;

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

function countCodes(bytes: Uint8Array): Uint32Array {
  // Neighbours are often alike, and with a table each they need not wait for one another's count.
  const counts = new Uint32Array(TABLES * CODE_COUNT);
  for (let index = 0; index < bytes.length; index++) counts[(index & (TABLES - 1)) * CODE_COUNT + bytes[index]]++;
  for (let index = CODE_COUNT; index < counts.length; index++) counts[index % CODE_COUNT] += counts[index];
  return counts;
}
