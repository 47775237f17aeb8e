/** For work outside transactions. Larger batches are faster, and this size keeps a rebuild's memory small. */
export const BULK_SIZE = 10_000;

export async function* inBatches<T>(items: AsyncIterable<T> | Iterable<T>, size = 1000): AsyncIterable<T[]> {
  let batch: T[] = [];
  for await (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Fetches the next item while the caller works on this one. */
export async function* readAhead<T>(items: AsyncIterable<T>): AsyncIterable<T> {
  const iterator = items[Symbol.asyncIterator]();
  let next = iterator.next();
  try {
    for (let result = await next; !result.done; result = await next) {
      next = iterator.next();
      // Avoids an unhandled rejection. The error is thrown when this item is awaited.
      next.catch(() => undefined);
      yield result.value;
    }
  } finally {
    await iterator.return?.();
  }
}
