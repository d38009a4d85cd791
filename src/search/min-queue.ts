import { doubled } from "../core/int-list.js";
import { comesFirst } from "./rounding.js";

const FIRST_CAPACITY = 256;

/**
 * A binary heap of whole numbers, cheapest first. Costs that differ only by rounding are ordered by a second key,
 * which ready-made queues lack. That key lets A* cross open ground without visiting every equally good cell.
 */
export class MinQueue {
  length = 0;
  #items = new Int32Array(FIRST_CAPACITY);
  #costs = new Float64Array(FIRST_CAPACITY);
  #ties = new Float64Array(FIRST_CAPACITY);

  /** Adds an item. */
  push(item: number, cost: number, tie: number): void {
    if (this.length === this.#items.length) this.#grow();
    let hole = this.length++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!comesFirst(cost, tie, this.#costs[parent], this.#ties[parent])) break;
      this.#put(hole, this.#items[parent], this.#costs[parent], this.#ties[parent]);
      hole = parent;
    }
    this.#put(hole, item, cost, tie);
  }

  /** Removes the first item and returns it. The queue must not be empty. */
  pop(): number {
    const costs = this.#costs;
    const ties = this.#ties;
    const first = this.#items[0];
    const last = --this.length;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && comesFirst(costs[child + 1], ties[child + 1], costs[child], ties[child])) child++;
      if (!comesFirst(costs[child], ties[child], costs[last], ties[last])) break;
      this.#put(hole, this.#items[child], costs[child], ties[child]);
      hole = child;
    }
    this.#put(hole, this.#items[last], costs[last], ties[last]);
    return first;
  }

  #put(index: number, item: number, cost: number, tie: number): void {
    this.#items[index] = item;
    this.#costs[index] = cost;
    this.#ties[index] = tie;
  }

  #grow(): void {
    this.#items = doubled(this.#items);
    this.#costs = doubled(this.#costs);
    this.#ties = doubled(this.#ties);
  }
}
