const FIRST_CAPACITY = 16;

/** A growing list of whole numbers, usable as a stack. Unlike an array, it can hold every cell of the largest maze. */
export class IntList {
  /** The backing store: only the first `length` items count, and `push` may replace it. */
  items = new Int32Array(FIRST_CAPACITY);
  length = 0;

  /** Adds a number at the end. */
  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = item;
  }

  /** Removes the last number and returns it. The list must not be empty. */
  pop(): number {
    return this.items[--this.length];
  }

  /** The last number. The list must not be empty. */
  top(): number {
    return this.items[this.length - 1];
  }

  /** The numbers, sharing the list's memory. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** A copy of a typed array with twice the room. */
export function doubled<List extends Uint8Array | Int32Array | Float64Array>(list: List): List {
  const larger = new (list.constructor as new (length: number) => List)(list.length * 2);
  larger.set(list);
  return larger;
}

/** Makes a function that works a value out when first called, and gives the same one ever after. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/** Union-find by rank with path splitting (Tarjan and van Leeuwen, 1984), over the numbers below a count. */
export class DisjointSets {
  /** 1 + an item's parent; or, for the item that stands for a set, minus its rank. So zeros are a fresh start. */
  readonly #links: Int32Array;

  constructor(count: number) {
    this.#links = new Int32Array(count);
  }

  /** The item that stands for this one's set. */
  find(item: number): number {
    const links = this.#links;
    let current = item;
    while (links[current] > 0) {
      const parent = links[current] - 1;
      // Pointing past the parent keeps later searches short.
      if (links[parent] > 0) links[current] = links[parent];
      current = parent;
    }
    return current;
  }

  /** Merges two items' sets. Returns false if they were one already. */
  join(item: number, other: number): boolean {
    const links = this.#links;
    const root = this.find(item);
    const otherRoot = this.find(other);
    if (root === otherRoot) return false;
    if (links[root] === links[otherRoot]) links[root]--;
    if (links[root] < links[otherRoot]) links[otherRoot] = root + 1;
    else links[root] = otherRoot + 1;
    return true;
  }
}
