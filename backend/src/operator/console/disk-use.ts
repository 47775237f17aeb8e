import { Db } from 'mongodb';
import type { DiskSpace } from '@backend/platform/disk-space';
import { STORE_NAMES } from '@backend/platform/stores';
import type { DiskUse } from '@domain/api/admin';
import { READ_MODEL_PREFIX } from '@projections/runner/generation';

function partOf(collection: string): keyof DiskUse {
  if (collection.startsWith(READ_MODEL_PREFIX)) return 'readModels';
  if (collection.startsWith('pictures.')) return 'uploads';
  return STORE_NAMES.some((name) => name === collection) ? 'other' : 'events';
}

/** MongoDB's own figures, indexes included. */
export async function diskUse(db: Db, disk: DiskSpace): Promise<DiskUse> {
  const use = { events: 0, readModels: 0, uploads: 0, other: 0, free: (await disk.freeBytes()) ?? 0 };
  for (const { name } of await db.listCollections({}, { nameOnly: true }).toArray()) {
    // A replay may drop one meanwhile.
    const ofShards = await db
      .collection(name)
      .aggregate<{ storageStats: { totalSize: number } }>([{ $collStats: { storageStats: {} } }])
      .toArray()
      .catch(() => []);
    for (const { storageStats } of ofShards) use[partOf(name)] += storageStats.totalSize;
  }
  return use;
}
