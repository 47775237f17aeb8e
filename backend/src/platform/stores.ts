import type { ClientSession, Db, Document, IndexDescription } from 'mongodb';

export type Owner = 'account' | 'page';

interface Store {
  /** The fields that name a document's owners. It is erased with either. Without any, it is the site's. */
  owners?: Partial<Record<Owner, string>>;
  /** Which documents a backup holds, if not all. */
  backUp?: Document | false;
  /** Too large to back up from one snapshot. */
  isLarge?: true;
  indexes?: IndexDescription[];
}

const listOf = <Name extends string>(stores: Record<Name, Store>) => stores;
const EXPIRY = { key: { expiresAt: 1 }, expireAfterSeconds: 0 };

/** Every collection outside the log and the read models. Backup, restore, download and erasure walk this list. */
export const STORES = listOf({
  accounts: {
    owners: { account: '_id', page: 'pageId' },
    indexes: [
      { key: { emailKey: 1 }, unique: true },
      { key: { pageId: 1 }, unique: true },
    ],
  },
  sessions: { owners: { account: 'accountId' }, indexes: [{ key: { accountId: 1 } }, EXPIRY] },
  accountLinks: { owners: { account: 'accountId' }, backUp: false, indexes: [{ key: { accountId: 1 } }, EXPIRY] },
  apiKeys: { owners: { page: 'pageId' }, indexes: [{ key: { hash: 1 }, unique: true }, { key: { pageId: 1 } }] },
  usernames: {
    owners: { page: 'pageId' },
    // A restore takes them from the events, which the claims may have been ahead of.
    backUp: false,
    indexes: [{ key: { pageId: 1 } }, { key: { 'pending.id': 1 }, sparse: true }],
  },
  'pictures.files': {
    owners: { page: 'metadata.pageId' },
    isLarge: true,
    indexes: [
      { key: { 'metadata.pageId': 1 } },
      { key: { 'metadata.usedAt': 1, uploadDate: 1 } },
      { key: { 'metadata.isFreed': 1 }, sparse: true },
    ],
  },
  /** Each belongs to its file. */
  'pictures.chunks': { isLarge: true, indexes: [{ key: { files_id: 1, n: 1 }, unique: true }] },
  // A daily salt must not outlive its day, even in a backup.
  secrets: { backUp: { expiresAt: { $exists: false } }, indexes: [EXPIRY] },
  erasures: { indexes: [{ key: { isPending: 1 }, sparse: true }] },
  installation: { backUp: false },
});

export type StoreName = keyof typeof STORES;
export const STORE_NAMES = Object.keys(STORES) as StoreName[];

export const storeIn = <Stored extends Document>(db: Db, name: StoreName) => db.collection<Stored>(name);

export async function createIndexes(db: Db): Promise<void> {
  const create = async (name: StoreName) =>
    STORES[name].indexes && storeIn(db, name).createIndexes(STORES[name].indexes);
  await Promise.all(STORE_NAMES.map(create));
}

export async function deleteOwnedBy(db: Db, owner: Owner, id: string, session?: ClientSession): Promise<void> {
  for (const name of STORE_NAMES) {
    const field = STORES[name].owners?.[owner];
    if (field) await storeIn(db, name).deleteMany({ [field]: id }, { session });
  }
}
