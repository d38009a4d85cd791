const BLANK = 0x20;
const decoder = new TextDecoder();

/** One line of a text drawing, built as bytes because a wide maze has millions of characters to place. */
export class TextLine {
  readonly #bytes: Uint8Array;

  constructor(width: number) {
    this.#bytes = new Uint8Array(width).fill(BLANK);
  }

  /** Places an ASCII character by its code. 0 leaves the place as it is. */
  put(index: number, code: number): void {
    if (code !== 0) this.#bytes[index] = code;
  }

  /** Places ASCII text. */
  write(index: number, text: string): void {
    for (let offset = 0; offset < text.length; offset++) this.#bytes[index + offset] = text.charCodeAt(offset);
  }

  toString(): string {
    return decoder.decode(this.#bytes);
  }
}
