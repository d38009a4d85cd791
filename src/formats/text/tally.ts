import { CODE_COUNT, characterOf, type Text } from "./lines.js";

/** How often each character occurs in a text, which is most of what tells one format from another. */
export class Tally {
  readonly #counts = new Map<string, number>();

  constructor(text: Text) {
    const { bytes } = text;
    const counts = new Uint32Array(CODE_COUNT);
    for (let index = 0; index < bytes.length; index++) counts[bytes[index]]++;
    for (let code = 0; code < CODE_COUNT; code++)
      if (counts[code]) this.#counts.set(characterOf(text, code), counts[code]);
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
