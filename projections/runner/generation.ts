import { randomBytes } from 'node:crypto';
import type { Collection, Db, Document, IndexDescription } from 'mongodb';
import { type ShardKey, shardIfPossible } from '../support/sharding';

/** Starts the name of every collection that can be dropped and rebuilt from the log. */
export const READ_MODEL_PREFIX = 'read.';

export interface Layout {
  name: string;
  /** Every collection that the projector writes, with its indexes. */
  collections: Record<string, IndexDescription[]>;
  /** For those that are spread over the shards of a cluster. */
  shardKeys?: Record<string, ShardKey>;
}

/** One complete copy of a projector's collections. A rebuild fills a new one while the old one serves. */
export class Generation {
  constructor(
    readonly db: Db,
    private readonly projector: Layout,
    readonly id: string,
  ) {}

  static fresh(db: Db, projector: Layout): Generation {
    return new Generation(db, projector, randomBytes(4).toString('hex'));
  }

  static async all(db: Db, projector: Layout): Promise<Generation[]> {
    const prefix = `${READ_MODEL_PREFIX}${projector.name}.`;
    const ids = (await collectionNames(db, prefix)).map((name) => name.slice(prefix.length).replace(/\..*/, ''));
    return [...new Set(ids)].map((id) => new Generation(db, projector, id));
  }

  collection<T extends Document>(name: string): Collection<T> {
    return this.db.collection<T>(this.prefix + name);
  }

  async create(): Promise<void> {
    for (const [name, indexes] of Object.entries(this.projector.collections)) {
      const collection = await this.db.createCollection(this.prefix + name);
      if (indexes.length > 0) await collection.createIndexes(indexes);
    }
    await this.shard();
  }

  async shard(): Promise<void> {
    for (const [name, key] of Object.entries(this.projector.shardKeys ?? {}))
      await shardIfPossible(this.db, this.collection(name), key);
  }

  async isWhole(): Promise<boolean> {
    const names = await collectionNames(this.db, this.prefix);
    return Object.keys(this.projector.collections).every((name) => names.includes(this.prefix + name));
  }

  async drop(): Promise<void> {
    for (const name of await collectionNames(this.db, this.prefix)) await this.db.dropCollection(name);
  }

  private get prefix(): string {
    return `${READ_MODEL_PREFIX}${this.projector.name}.${this.id}.`;
  }
}

async function collectionNames(db: Db, prefix: string): Promise<string[]> {
  const collections = await db.listCollections({}, { nameOnly: true }).toArray();
  return collections.map(({ name }) => name).filter((name) => name.startsWith(prefix));
}
