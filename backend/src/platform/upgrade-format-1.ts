import { type Db, MongoServerError } from 'mongodb';
import { inBatches } from '@projections/support/batches';
import { identityIn } from './data-format';
import { secretsIn } from './secrets';
import { type StoredDocument, storeIn } from './stores';

// In format 1 an account had one page, named by its `pageId`, and a key belonged to that page alone.

const ACCOUNTS_AT_ONCE = 200;

interface FormerAccount {
  _id: string;
  pageId: string;
  createdAt: Date;
}

const ownershipOf = ({ _id: accountId, pageId, createdAt }: FormerAccount) => ({
  _id: `${pageId}/${accountId}`,
  pageId,
  accountId,
  role: 'owner',
  joinedAt: createdAt,
});

/**
 * Runs at every start, so the next one finishes what a crash interrupted. The format is raised before any
 * account changes, which keeps an older version from opening data that is half upgraded.
 */
export async function upgradeFromFormat1(db: Db): Promise<void> {
  const accounts = storeIn<FormerAccount>(db, 'accounts');
  if ((await identityIn(db).findOne())?.format === 1) {
    // Unique, so it would refuse a second account without a `pageId`.
    await accounts.dropIndex('pageId_1').catch(unlessMissing);
    await identityIn(db).updateOne({}, { $set: { format: 2 } });
  }

  // Unique but not sparse, so it would refuse a second account without an address.
  await accounts.dropIndex('emailKey_1').catch(unlessMissing);
  // It signed access tokens. Their sessions stay, and get new ones.
  await secretsIn(db).deleteOne({ _id: 'accessToken' });

  // No transaction: one that a killed process left open would hold up the next start for a minute.
  for await (const batch of inBatches(accounts.find({ pageId: { $exists: true } }), ACCOUNTS_AT_ONCE)) {
    const memberships = batch.map(ownershipOf);
    await storeIn<{ _id: string }>(db, 'memberships').bulkWrite(
      memberships.map(({ _id, ...$setOnInsert }) => ({
        updateOne: { filter: { _id }, update: { $setOnInsert }, upsert: true },
      })),
    );
    await storeIn(db, 'apiKeys').bulkWrite(
      memberships.map(({ pageId, accountId }) => ({
        updateMany: { filter: { pageId, accountId: null }, update: { $set: { accountId } } },
      })),
    );
    const ids = { $in: batch.map(({ _id }) => _id) };
    await storeIn(db, 'sessions').updateMany({ accountId: ids }, { $unset: { pageId: true } });
    // Last, as it marks these accounts as done.
    await accounts.updateMany({ _id: ids }, { $unset: { pageId: true } });
  }
}

function unlessMissing(error: unknown): void {
  if (!(error instanceof MongoServerError && /^(Index|Namespace)NotFound$/.test(error.codeName ?? ''))) throw error;
}

/** The same for a backup's documents, in which accounts come before keys. */
export function backupUpgrader(): (stored: StoredDocument) => StoredDocument[] {
  const ownerIds = new Map<unknown, string>();
  return ({ collection, document }) => {
    const { pageId, ...withoutPage } = document;
    if (collection === 'sessions') return [{ collection, document: withoutPage }];
    if (collection === 'apiKeys') return [{ collection, document: { ...document, accountId: ownerIds.get(pageId) } }];
    if (collection !== 'accounts') return [{ collection, document }];
    const ownership = ownershipOf(document as FormerAccount);
    ownerIds.set(pageId, ownership.accountId);
    return [
      { collection, document: withoutPage },
      { collection: 'memberships', document: ownership },
    ];
  };
}
