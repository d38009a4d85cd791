/**
 * A bucket queue (Dial, "Algorithm 360: shortest-path forest with topological ordering", 1969) in front of a binary heap.
 * Keys a little above the least wait unsorted in a ring of buckets, so the heap holds only the very far.
 * Dial's keys are whole numbers, one to a bucket. These are not, so the order within a bucket is only rough.
 *
 *     ring                        heap
 *     3.2 | 3.5 3.4 |    | 3.9 | ... 950
 */
import FlatQueue from "flatqueue";
import { doubled } from "../grid/collections.js";

const BUCKETS = 256;
const LAST_BUCKET = BUCKETS - 1;

/** What an empty queue yields. */
export const NO_ITEM = -1;

/** A priority queue of whole numbers, for a search whose keys rise by small steps. */
export class BucketQueue {
  /** The queue counts as empty once all its keys are in buckets above this one. */
  limit = Infinity;
  readonly #heap = new FlatQueue<number>();
  /**
   * Each bucket is a linked list, and this holds them all: first the head of each, then pairs of the next entry and an
   * item. A list ends at 0. Entries that are popped join a free list, so the few in use stay in the processor's cache.
   */
  #lists = new Int32Array(2 * BUCKETS);
  #used = BUCKETS;
  #free = 0;
  #inRing = 0;
  /** The lowest bucket: its number, and its place in the ring. */
  #first = Infinity;
  #slot = 0;
  #bucketsPerUnit = 1;

  /** Empties the queue. */
  reset(bucketWidth: number): void {
    this.#heap.clear();
    this.#lists.fill(0, 0, BUCKETS);
    this.#used = BUCKETS;
    this.#free = this.#inRing = 0;
    this.#first = Infinity;
    this.#bucketsPerUnit = 1 / bucketWidth;
  }

  push(item: number, key: number): void {
    const ahead = key * this.#bucketsPerUnit - this.#first;
    if (!(ahead > -1 && ahead < BUCKETS)) {
      this.#heap.push(item, key);
      return;
    }
    const entry = this.#free || this.#newEntry();
    const lists = this.#lists;
    const slot = (this.#slot + (ahead | 0)) & LAST_BUCKET;
    this.#free = lists[entry];
    lists[entry] = lists[slot];
    lists[entry + 1] = item;
    lists[slot] = entry;
    this.#inRing++;
  }

  /** Takes an item whose key is within a bucket's width of the least: the newest, so that a search heads on across ties. */
  pop(): number {
    const lists = this.#lists;
    const heap = this.#heap;
    const last = this.limit * this.#bucketsPerUnit;
    for (; this.#inRing > 0; this.#first++) {
      if (this.#first > last) return NO_ITEM;
      const entry = lists[this.#slot];
      if (entry !== 0) {
        lists[this.#slot] = lists[entry];
        lists[entry] = this.#free;
        this.#free = entry;
        this.#inRing--;
        return lists[entry + 1];
      }
      if (heap.length > 0 && (heap.peekValue() as number) * this.#bucketsPerUnit < this.#first + 1)
        return heap.pop() as number;
      this.#slot = (this.#slot + 1) & LAST_BUCKET;
    }
    this.#first = Math.floor((heap.peekValue() ?? Infinity) * this.#bucketsPerUnit);
    return this.#first > last ? NO_ITEM : (heap.pop() ?? NO_ITEM);
  }

  #newEntry(): number {
    if (this.#used === this.#lists.length) this.#lists = doubled(this.#lists);
    this.#lists[this.#used] = 0;
    this.#used += 2;
    return this.#used - 2;
  }
}
