/** How much work may be done at once, and where to report progress. */
export interface Parallelism {
  /** How many programs may run at once. */
  readonly jobs: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Does some work on each item, `jobs` at a time. After an error it starts no more. */
export async function mapInParallel<Item, Result>(
  items: readonly Item[],
  { jobs, onProgress }: Parallelism,
  work: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  // The command is CommonJS, where only import() gives an ES module's default export.
  const { default: pLimit } = await import("p-limit");
  const limit = pLimit(jobs);
  let done = 0;
  onProgress?.(done, items.length);
  const reported = async (item: Item, index: number): Promise<Result> => {
    // The queue is cleared here, as the next item starts before the caller hears of the error.
    const result = await work(item, index).catch((error) => {
      limit.clearQueue();
      throw error;
    });
    onProgress?.(++done, items.length);
    return result;
  };
  return await limit.map(items, reported);
}
