import gifenc from "gifenc";
import type { Box } from "../layer.js";
import { SPARE_INDEX } from "./colour-table.js";
import type { IndexedPicture } from "./paint.js";

interface Frame extends Box {
  readonly indexes: Uint8Array;
  delay: number;
}

/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;
/** A frame's place comes after its eight-byte control block and one separator. */
const PLACE_OFFSET = 9;
const BLACK = [0, 0, 0];

/** The frames of a GIF. Each after the first holds only the pixels that changed, in the smallest box round them. */
export class Reel {
  readonly #frames: Frame[] = [];
  #last: IndexedPicture | undefined;

  /** Adds a picture, to be shown for some milliseconds. All must come from one painter. */
  add(picture: IndexedPicture, delay: number): void {
    const { width, height, indexes } = picture;
    const change = this.#last ? changeBetween(this.#last.indexes, picture) : { x: 0, y: 0, width, height, indexes };
    if (change) this.#frames.push({ ...change, delay });
    else this.#frames[this.#frames.length - 1].delay += delay;
    this.#last = picture;
  }

  /** The bytes of the file, which loops for ever. */
  encode(): Uint8Array {
    const encoder = (gifenc.GIFEncoder ?? gifenc)();
    const colours = Array.from({ length: SPARE_INDEX + 1 }, (_, index) => this.#last?.colours[index] ?? BLACK);
    for (const { x, y, width, height, indexes, delay } of this.#frames) {
      const start = encoder.bytesView().length;
      const options = { delay, dispose: KEEP, transparent: start > 0, transparentIndex: SPARE_INDEX };
      encoder.writeFrame(indexes, width, height, { ...options, palette: start === 0 ? colours : undefined });
      if (start === 0) continue;
      // gifenc puts every frame at the top left.
      const place = new DataView(encoder.bytesView().buffer, start + PLACE_OFFSET);
      place.setUint16(0, x, true);
      place.setUint16(2, y, true);
    }
    encoder.finish();
    return encoder.bytes();
  }
}

function changeBetween(before: Uint8Array, after: IndexedPicture): Omit<Frame, "delay"> | undefined {
  const box = changedBox(before, after);
  if (!box) return undefined;
  const indexes = new Uint8Array(box.width * box.height);
  for (let y = 0, place = 0; y < box.height; y++) {
    const first = (box.y + y) * after.width + box.x;
    for (let pixel = first; pixel < first + box.width; pixel++) {
      indexes[place++] = after.indexes[pixel] === before[pixel] ? SPARE_INDEX : after.indexes[pixel];
    }
  }
  return { ...box, indexes };
}

function changedBox(before: Uint8Array, { width, height, indexes }: IndexedPicture): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let first = 0;
    while (first < width && before[row + first] === indexes[row + first]) first++;
    if (first === width) continue;
    let end = width;
    while (before[row + end - 1] === indexes[row + end - 1]) end--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, end), y + 1];
  }
  return bottom > 0 ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}
