/** The coverage of a pixel that is wholly inside a figure. */
export const FULL = 255;

/** Pixels are tracked in blocks of 64, so that a sparse layer costs little however large the picture. */
const BLOCK_SHIFT = 6;
const HALF = 0.5;
/** Over fewer pixels than this, a loop is quicker than a call to `fill`. */
const LEAST_WORTH_FILLING = 8;

/** How much of each pixel one layer's figures cover. Coordinates are pixels, with whole numbers at their corners. */
export class Coverage {
  readonly width: number;
  readonly height: number;
  /** From 0 to FULL for each pixel, row after row. */
  readonly amounts: Uint8Array;
  readonly #touched: Uint8Array;
  #changes = new Float32Array(0);

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.amounts = new Uint8Array(width * height);
    this.#touched = new Uint8Array((this.amounts.length >> BLOCK_SHIFT) + 2);
  }

  /** Covers an upright rectangle. */
  box(left: number, top: number, right: number, bottom: number): void {
    const { amounts, width } = this;
    const first = Math.max(0, Math.floor(left));
    const end = Math.min(width, Math.ceil(right));
    const isWide = first === left && end === right && end - first > LEAST_WORTH_FILLING;
    for (let y = Math.max(0, Math.floor(top)); y < bottom && y < this.height; y++) {
      const depth = (Math.min(y + 1, bottom) - Math.max(y, top)) * FULL;
      const row = this.#touch(y, first, end);
      if (isWide && depth === FULL) {
        amounts.fill(FULL, row + first, row + end);
        continue;
      }
      for (let x = first; x < end; x++) {
        const share = Math.min(x + 1, right) - Math.max(x, left);
        amounts[row + x] = Math.min(FULL, amounts[row + x] + depth * share + HALF);
      }
    }
  }

  /** Covers all within `radius` of a line: a stroke with round ends. */
  capsule(fromX: number, fromY: number, toX: number, toY: number, radius: number): void {
    const { amounts } = this;
    const [runX, runY, reach] = [toX - fromX, toY - fromY, radius + HALF];
    const perSquare = 1 / (runX * runX + runY * runY || 1);
    const bottom = Math.min(this.height, Math.max(fromY, toY) + radius);
    for (let y = Math.max(0, Math.floor(Math.min(fromY, toY) - radius)); y < bottom; y++) {
      // Only the part of the line that comes within reach of this row can cover any of it.
      const down = y + HALF - fromY;
      const oneEnd = fromX + runX * (runY === 0 ? 0 : unit((down - reach) / runY));
      const otherEnd = fromX + runX * (runY === 0 ? 1 : unit((down + reach) / runY));
      const first = Math.max(0, Math.floor(Math.min(oneEnd, otherEnd) - radius));
      const end = Math.min(this.width, Math.ceil(Math.max(oneEnd, otherEnd) + radius));
      const row = this.#touch(y, first, end);
      for (let x = first; x < end; x++) {
        const across = x + HALF - fromX;
        const along = unit((across * runX + down * runY) * perSquare);
        const offX = across - along * runX;
        const offY = down - along * runY;
        const amount = unit(reach - Math.sqrt(offX * offX + offY * offY)) * FULL + HALF;
        if (amount > amounts[row + x]) amounts[row + x] = amount;
      }
    }
  }

  /** Covers a polygon, given as x, y, x, y and so on, by its exact area in each pixel, so that neighbours leave no seam. */
  polygon(corners: readonly number[]): void {
    const [left, top, right, bottom] = boundsOf(corners);
    const stride = right - left + 2;
    const size = stride * (bottom - top);
    if (this.#changes.length < size) this.#changes = new Float32Array(2 * size);
    const changes = this.#changes.fill(0, 0, size);
    for (let to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
      addEdge(
        changes,
        stride,
        corners[from] - left,
        corners[from + 1] - top,
        corners[to] - left,
        corners[to + 1] - top,
      );
    }
    const end = Math.min(this.width, right);
    for (let y = Math.max(0, top); y < bottom && y < this.height; y++) {
      const row = this.#touch(y, Math.max(0, left), end);
      let area = 0;
      for (let x = left; x < end; x++) {
        area += changes[(y - top) * stride + x - left];
        if (x >= 0) this.amounts[row + x] = Math.min(FULL, this.amounts[row + x] + Math.abs(area) * FULL + HALF);
      }
    }
  }

  /** Visits each stretch of `amounts` that may hold something, and leaves all clear for the next layer. */
  drain(visit: (first: number, end: number) => void): void {
    const touched = this.#touched;
    for (let block = touched.indexOf(1); block >= 0; block = touched.indexOf(1, block)) {
      const first = block << BLOCK_SHIFT;
      while (touched[block]) touched[block++] = 0;
      const end = Math.min(block << BLOCK_SHIFT, this.amounts.length);
      visit(first, end);
      this.amounts.fill(0, first, end);
    }
  }

  /** Notes that part of a row is about to be covered, and returns the row's first index. */
  #touch(y: number, first: number, end: number): number {
    const row = y * this.width;
    for (let block = (row + first) >> BLOCK_SHIFT; block << BLOCK_SHIFT < row + end; block++) this.#touched[block] = 1;
    return row;
  }
}

function unit(value: number): number {
  return Math.max(0, Math.min(value, 1));
}

function boundsOf(corners: readonly number[]): [left: number, top: number, right: number, bottom: number] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let index = 0; index < corners.length; index += 2) {
    left = Math.min(left, corners[index]);
    right = Math.max(right, corners[index]);
    top = Math.min(top, corners[index + 1]);
    bottom = Math.max(bottom, corners[index + 1]);
  }
  return [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)];
}

/**
 * Each edge shades all that lies to its right, adding where it runs down and taking away where it runs up.
 * Only the change from one pixel to the next is stored, so a running sum along a row gives the area inside.
 */
function addEdge(changes: Float32Array, stride: number, fromX: number, fromY: number, toX: number, toY: number): void {
  if (fromY === toY) return;
  const slope = (toX - fromX) / (toY - fromY);
  const top = Math.min(fromY, toY);
  const bottom = Math.max(fromY, toY);
  for (let y = Math.floor(top); y < bottom; y++) {
    const upper = Math.max(y, top);
    const lower = Math.min(y + 1, bottom);
    const depth = toY > fromY ? lower - upper : upper - lower;
    const left = Math.max(0, fromX + slope * ((slope > 0 ? upper : lower) - fromY));
    const right = Math.max(left, fromX + slope * ((slope > 0 ? lower : upper) - fromY));
    for (let x = Math.floor(left); x === Math.floor(left) || x < right; x++) {
      const enters = Math.max(x, left);
      const leaves = Math.min(x + 1, right);
      const part = right > left ? (depth * (leaves - enters)) / (right - left) : depth;
      const beyond = (enters + leaves) * HALF - x;
      changes[y * stride + x] += part * (1 - beyond);
      changes[y * stride + x + 1] += part * beyond;
    }
  }
}
