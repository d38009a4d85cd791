/**
 * Working memory that every search shares, so that a short query on a large map allocates and clears nothing.
 * It is held weakly: once searching stops, the garbage collector may take it back.
 * Searches run to the end without calling a user's code, so two never hold it at once.
 */
export class Scratch<Memory extends { readonly capacity: number }> {
  #held: WeakRef<Memory> | undefined;
  readonly #allocate: (capacity: number) => Memory;

  constructor(allocate: (capacity: number) => Memory) {
    this.#allocate = allocate;
  }

  /** Memory for at least this many cells, as the last search left it. */
  borrow(cellCount: number): Memory {
    const held = this.#held?.deref();
    if (held && held.capacity >= cellCount) return held;
    const memory = this.#allocate(cellCount);
    this.#held = new WeakRef(memory);
    return memory;
  }
}
