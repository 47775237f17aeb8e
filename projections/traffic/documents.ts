import type { ClientSession, Collection, Document, Filter, OptionalUnlessRequiredId } from 'mongodb';
import type { Generation } from '../runner/generation';
import type { Target } from '../runner/projector';
import type { Chunk } from './chunks';
import type { Rollup } from './rollups';

/** Points at the documents that serve a page. Replaying one page fills another `part`, then moves this. */
export interface Partition {
  /** The page. */
  _id: string;
  /** Starts the `_id` of each of its documents. */
  part: string;
  timeZone: string;
  /** The last event of the page's stream that it holds. */
  version: number;
  clicks: number;
}

/** Every `_id` that starts with `prefix/`. In ASCII, `0` follows `/`. */
export const under = (prefix: string) => ({ $gt: `${prefix}/`, $lt: `${prefix}0` });

export const partitionsIn = (generation: Generation) => generation.collection<Partition>('partitions');
export const visitorsIn = (generation: Generation) => generation.collection<Chunk>('visitors');
export const rollupsIn = (generation: Generation) => generation.collection<Rollup>('rollups');

/** Every part of one page. In ASCII, `/` follows `.`. */
export const partsOf = (pageId: string) => ({ $gt: `${pageId}.`, $lt: `${pageId}/` });

export async function dropParts(
  generation: Generation,
  range: { $gt: string; $lt: string },
  except?: string,
): Promise<void> {
  const kept = except && under(except);
  const ranges = kept
    ? [
        { ...range, $lt: kept.$gt },
        { ...range, $gt: kept.$lt },
      ]
    : [range];
  for (const _id of ranges) {
    await visitorsIn(generation).deleteMany({ _id });
    await rollupsIn(generation).deleteMany({ _id });
  }
}

const WRITTEN_IN_A_STEP = 400;

/** Deleting and inserting in bulk takes MongoDB about half as long as replacing one by one. */
export async function rewrite<T extends { _id: string }>(
  collection: Collection<T>,
  oldIds: string[],
  documents: T[],
  { session, giveWay }: Target,
): Promise<void> {
  const size = giveWay ? WRITTEN_IN_A_STEP : Infinity;
  for (let from = 0; from < oldIds.length; from += size) {
    await giveWay?.();
    await collection.deleteMany({ _id: { $in: oldIds.slice(from, from + size) } } as Filter<T>, { session });
  }
  for (let from = 0; from < documents.length; from += size) {
    await giveWay?.();
    await collection.insertMany(documents.slice(from, from + size) as OptionalUnlessRequiredId<T>[], { session });
  }
}

export async function findIn<T extends Document>(
  collection: Collection<T>,
  field: string,
  values: unknown[],
  session?: ClientSession,
): Promise<T[]> {
  if (values.length === 0) return [];
  return collection.find<T>({ [field]: { $in: values } } as Filter<T>, { session, batchSize: 100_000 }).toArray();
}
