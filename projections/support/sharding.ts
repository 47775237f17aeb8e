import type { Collection, Db, MongoClient } from 'mongodb';

export type ShardKey = Record<string, 1 | 'hashed'>;

const known = new WeakMap<MongoClient, boolean>();

/** Whether the database is reached through `mongos`. */
export async function isSharded(db: Db): Promise<boolean> {
  const isRouter = known.get(db.client) ?? (await db.admin().command({ hello: 1 })).msg === 'isdbgrid';
  known.set(db.client, isRouter);
  return isRouter;
}

/** Says whether it was sharded just now. It may hold data already, as when a replica set has become a shard. */
export async function shardIfPossible(
  db: Db,
  collection: Pick<Collection, 'namespace' | 'createIndex'>,
  key: ShardKey,
) {
  if (!(await isSharded(db))) return false;
  const catalog = db.client.db('config').collection<{ _id: string }>('collections');
  if (await catalog.findOne({ _id: collection.namespace, unsplittable: { $ne: true } })) return false;
  await collection.createIndex(key);
  await db.admin().command({ shardCollection: collection.namespace, key });
  return true;
}

/** For a collection whose keys only rise, so that all of its inserts go to one shard: the `turn`th, round robin. */
export async function moveEndToShard(db: Db, { namespace }: Pick<Collection, 'namespace'>, turn: number) {
  const { shards } = (await db.admin().command({ listShards: 1 })) as { shards: { _id: string }[] };
  const to = shards[turn % shards.length]?._id;
  await db.admin().command({ moveChunk: namespace, find: { _id: Number.MAX_SAFE_INTEGER }, to });
}
