import {
  CODE_COUNT,
  characterOf,
  greatestCommonDivisor,
  type Line,
  linesOf,
  SPACE,
  type Text,
  trimmedLength,
} from "../text/lines.js";

const [BAR, DOT] = [..."|."].map((character) => character.charCodeAt(0));

/** The lines of a drawing whose posts are not drawn, but stand at a fixed pitch. */
export interface DrawnLines {
  readonly lines: readonly Line[];
  /** Where more of a drawing follows: the number of the line that ends this part, and the first line of the next. */
  readonly continuation?: { readonly gapLine: number; readonly line: Line };
}

/** Such a drawing, and where its posts stand. */
export interface PitchedDrawing extends DrawnLines {
  readonly text: Text;
  readonly across: Pitch;
  readonly down: Pitch;
}

/** Where the posts stand along one axis. */
export class Pitch {
  first = Number.POSITIVE_INFINITY;
  last = Number.NEGATIVE_INFINITY;
  /** The largest step that reaches every post that was seen. */
  step = 0;

  /** Notes a place where a post must be. */
  add(place: number): void {
    if (this.first <= this.last) this.step = greatestCommonDivisor(this.step, Math.abs(place - this.first));
    this.first = Math.min(this.first, place);
    this.last = Math.max(this.last, place);
  }

  /** Walls may miss some posts. This narrows the step to the widest that leaves room inside a cell and fits, or else to 0. */
  narrow(fits: (step: number) => boolean): void {
    const widest = this.step;
    while (this.step > 1 && !(widest % this.step === 0 && fits(this.step))) this.step--;
    if (this.step === 1) this.step = 0;
  }

  /** How many cells lie between the first post and the last. */
  get cells(): number {
    return this.step === 0 ? 0 : (this.last - this.first) / this.step;
  }
}

/** A table with a value for the code of each character that a text can have. */
export function tableOf(text: Text, valueFor: (character: string) => number | boolean): Uint8Array {
  return Uint8Array.from({ length: CODE_COUNT }, (_, code) => Number(valueFor(characterOf(text, code) ?? " ")));
}

/** Whether, at a pitch, no cell of a line has a wall that is only half drawn. */
export function hasWholeWalls(
  { bytes }: Line,
  { first, last }: Pick<Pitch, "first" | "last">,
  step: number,
  wall: number,
): boolean {
  for (let x = first + 1; x < last - 1; x++) {
    if ((x - first) % step === 0 || (x + 1 - first) % step === 0) continue;
    if (bytes[x] === wall ? isGap(bytes[x + 1]) : bytes[x + 1] === wall && isGap(bytes[x])) return false;
  }
  return true;
}

/** Whether a code is blank. Some drawings have dots for blanks. */
export function isGap(code = SPACE): boolean {
  return code === SPACE || code === DOT;
}

/** Whether two lines have their bars in the same places, as the lines of one row do. */
export function haveSameBars(one: Uint8Array, other: Uint8Array): boolean {
  const longer = one.length > other.length ? one : other;
  return longer.every((_, x) => (one[x] === BAR) === (other[x] === BAR));
}

/** The lines that are drawn at the top of a text. An empty line after every one is dropped. */
export function drawnLinesOf(text: Text, isDrawn: (line: Line) => boolean): DrawnLines {
  const lines: Line[] = [];
  let gapLine: number | undefined;
  let spacing = 0;
  for (const line of linesOf(text)) {
    if (trimmedLength(line) === 0) continue;
    const previous = lines.at(-1)?.number ?? line.number;
    if (!isDrawn(line)) gapLine ??= line.number;
    else if (gapLine || (spacing && line.number - previous !== spacing))
      return { lines, continuation: { gapLine: gapLine ?? previous + 1, line } };
    else {
      spacing = line.number - previous;
      lines.push(line);
    }
  }
  return { lines };
}
