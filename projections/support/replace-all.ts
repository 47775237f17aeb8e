import type { ClientSession, Collection, Filter } from 'mongodb';

export async function replaceAll<T extends { _id: string }>(
  collection: Collection<T>,
  documents: T[],
  session?: ClientSession,
): Promise<void> {
  const writes = documents.map((replacement) => ({
    replaceOne: { filter: { _id: replacement._id } as Filter<T>, replacement, upsert: true },
  }));
  if (writes.length > 0) await collection.bulkWrite(writes, { session });
}
