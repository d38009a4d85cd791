/**
 * An antialiased coverage mask: for each pixel, the share of it that a layer covers. A primitive costs about the pixels
 * of its bounding box, and clearing the mask costs only the blocks that were touched.
 *
 * Rectangles and polygons get their exact area, polygons by the signed-area accumulation buffer of font-rs (Levien,
 * "Inside the fastest font renderer in the world", 2016). A round-capped stroke is a capsule, whose coverage is
 * estimated from each pixel centre's distance to the segment.
 */

/** The coverage of a pixel that is wholly inside a subpath. */
export const MAX_ALPHA = 255;

/** Pixels are tracked in blocks of 64, so that a sparse layer costs little however large the picture. */
const BLOCK_SHIFT = 6;
/** Over fewer pixels than this, a loop is quicker than a call to `fill`. */
const LEAST_WORTH_FILLING = 8;

/** How much of each pixel one layer's subpaths cover. Coordinates are pixels, with whole numbers at their corners. */
export class Coverage {
  readonly width: number;
  readonly height: number;
  /** From 0 to MAX_ALPHA for each pixel, row after row. */
  readonly alpha: Uint8Array;
  readonly #dirty: Uint8Array;
  /** The accumulation buffer of `polygon`, kept between calls. */
  #areaDeltas = new Float32Array(0);

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.alpha = new Uint8Array(width * height);
    this.#dirty = new Uint8Array((this.alpha.length >> BLOCK_SHIFT) + 2);
  }

  /** Covers an axis-aligned rectangle. */
  box(left: number, top: number, right: number, bottom: number): void {
    const { alpha, width } = this;
    const first = Math.max(0, Math.floor(left));
    const end = Math.min(width, Math.ceil(right));
    const isWide = first === left && end === right && end - first > LEAST_WORTH_FILLING;
    for (let y = Math.max(0, Math.floor(top)); y < bottom && y < this.height; y++) {
      const height = (Math.min(y + 1, bottom) - Math.max(y, top)) * MAX_ALPHA;
      const row = this.#markDirty(y, first, end);
      if (isWide && height === MAX_ALPHA) {
        alpha.fill(MAX_ALPHA, row + first, row + end);
        continue;
      }
      for (let x = first; x < end; x++) {
        const share = Math.min(x + 1, right) - Math.max(x, left);
        alpha[row + x] = Math.min(MAX_ALPHA, alpha[row + x] + height * share + 0.5);
      }
    }
  }

  /** Covers all within `radius` of a line: a stroke with round ends. */
  capsule(fromX: number, fromY: number, toX: number, toY: number, radius: number): void {
    const { alpha } = this;
    const [dx, dy, reach] = [toX - fromX, toY - fromY, radius + 0.5];
    const inverseLengthSquared = 1 / (dx * dx + dy * dy || 1);
    const bottom = Math.min(this.height, Math.max(fromY, toY) + radius);
    for (let y = Math.max(0, Math.floor(Math.min(fromY, toY) - radius)); y < bottom; y++) {
      // Only the part of the line that comes within reach of this row can cover any of it.
      const down = y + 0.5 - fromY;
      const oneEnd = fromX + dx * (dy === 0 ? 0 : saturate((down - reach) / dy));
      const otherEnd = fromX + dx * (dy === 0 ? 1 : saturate((down + reach) / dy));
      const first = Math.max(0, Math.floor(Math.min(oneEnd, otherEnd) - radius));
      const end = Math.min(this.width, Math.ceil(Math.max(oneEnd, otherEnd) + radius));
      const row = this.#markDirty(y, first, end);
      for (let x = first; x < end; x++) {
        const across = x + 0.5 - fromX;
        const along = saturate((across * dx + down * dy) * inverseLengthSquared);
        const offX = across - along * dx;
        const offY = down - along * dy;
        const value = saturate(reach - Math.sqrt(offX * offX + offY * offY)) * MAX_ALPHA + 0.5;
        if (value > alpha[row + x]) alpha[row + x] = value;
      }
    }
  }

  /** Covers a polygon, given as x, y, x, y and so on, by its exact area in each pixel, so that neighbours leave no seam. */
  polygon(vertices: readonly number[]): void {
    const { left, top, right, bottom } = boundsOf(vertices);
    const stride = right - left + 2;
    const size = stride * (bottom - top);
    if (this.#areaDeltas.length < size) this.#areaDeltas = new Float32Array(2 * size);
    const areaDeltas = this.#areaDeltas.fill(0, 0, size);
    for (let to = 0, from = vertices.length - 2; to < vertices.length; from = to, to += 2) {
      addEdge(
        areaDeltas,
        stride,
        vertices[from] - left,
        vertices[from + 1] - top,
        vertices[to] - left,
        vertices[to + 1] - top,
      );
    }
    const end = Math.min(this.width, right);
    for (let y = Math.max(0, top); y < bottom && y < this.height; y++) {
      const row = this.#markDirty(y, Math.max(0, left), end);
      let area = 0;
      for (let x = left; x < end; x++) {
        area += areaDeltas[(y - top) * stride + x - left];
        if (x >= 0) this.alpha[row + x] = Math.min(MAX_ALPHA, this.alpha[row + x] + Math.abs(area) * MAX_ALPHA + 0.5);
      }
    }
  }

  /** Visits each span of `alpha` that may hold something, and leaves all clear for the next layer. */
  drain(visit: (first: number, end: number) => void): void {
    const dirty = this.#dirty;
    for (let block = dirty.indexOf(1); block >= 0; block = dirty.indexOf(1, block)) {
      const first = block << BLOCK_SHIFT;
      while (dirty[block]) dirty[block++] = 0;
      const end = Math.min(block << BLOCK_SHIFT, this.alpha.length);
      visit(first, end);
      this.alpha.fill(0, first, end);
    }
  }

  /** Notes that part of a row is about to be covered, and returns the row's first index. */
  #markDirty(y: number, first: number, end: number): number {
    const row = y * this.width;
    for (let block = (row + first) >> BLOCK_SHIFT; block << BLOCK_SHIFT < row + end; block++) this.#dirty[block] = 1;
    return row;
  }
}

/** Clamps to the range 0 to 1. */
function saturate(value: number): number {
  return Math.max(0, Math.min(value, 1));
}

function boundsOf(vertices: readonly number[]): Record<"left" | "top" | "right" | "bottom", number> {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let index = 0; index < vertices.length; index += 2) {
    left = Math.min(left, vertices[index]);
    right = Math.max(right, vertices[index]);
    top = Math.min(top, vertices[index + 1]);
    bottom = Math.max(bottom, vertices[index + 1]);
  }
  return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
}

/**
 * Each edge covers all that lies to its right, adding where it runs down and taking away where it runs up.
 * Only the change from one pixel to the next is stored, so a running sum along a row gives the area inside.
 */
function addEdge(
  areaDeltas: Float32Array,
  stride: number,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): void {
  if (fromY === toY) return;
  const slope = (toX - fromX) / (toY - fromY);
  const top = Math.min(fromY, toY);
  const bottom = Math.max(fromY, toY);
  for (let y = Math.floor(top); y < bottom; y++) {
    const upper = Math.max(y, top);
    const lower = Math.min(y + 1, bottom);
    const height = toY > fromY ? lower - upper : upper - lower;
    const left = Math.max(0, fromX + slope * ((slope > 0 ? upper : lower) - fromY));
    const right = Math.max(left, fromX + slope * ((slope > 0 ? lower : upper) - fromY));
    for (let x = Math.floor(left); x === Math.floor(left) || x < right; x++) {
      const enters = Math.max(x, left);
      const leaves = Math.min(x + 1, right);
      const part = right > left ? (height * (leaves - enters)) / (right - left) : height;
      const beyond = (enters + leaves) / 2 - x;
      areaDeltas[y * stride + x] += part * (1 - beyond);
      areaDeltas[y * stride + x + 1] += part * beyond;
    }
  }
}
