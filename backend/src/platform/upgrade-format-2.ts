import type { Db } from 'mongodb';
import { emailKey } from '@domain/accounts/email';
import type { Stores } from '@projections/runner/projection';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import { identityIn } from './data-format';
import { inTransaction } from './database';
import { keyedHash, sharedSecret } from './secrets';
import { storeIn } from './stores';
import { upgradeAbuseReports } from './upgrade-abuse-reports';
import { queueUnfinishedWork } from './upgrade-to-queue';

// In format 2, the spellings of an address with an international domain were different addresses,
// an opt-out ended with its record, and an abuse report held no evidence of its own.

const NOT_ASCII = /[^ -~]/;

/**
 * The format is raised before anything changes, which keeps an older version from opening data that is half upgraded.
 * Every step can be repeated, so the next start finishes what a crash interrupted.
 */
export async function upgradeFromFormat2({ db, log }: Stores): Promise<void> {
  await identityIn(db).updateOne({ format: 2 }, { $set: { format: 3, hasFormat2Data: true } });
  if (!(await identityIn(db).findOne())?.hasFormat2Data) return;
  await rekeyAccounts(db);
  await rekeySubscribers(db);
  await suppressLeavers(db);
  await upgradeAbuseReports(db, log);
  await queueUnfinishedWork(db);
  await identityIn(db).updateOne({}, { $unset: { hasFormat2Data: true } });
}

async function rekeyAccounts(db: Db): Promise<void> {
  const accounts = storeIn<{ _id: string; email: string; emailKey: string }>(db, 'accounts');
  for await (const { _id, email } of accounts.find({ emailKey: NOT_ASCII })) {
    // If two accounts share the mailbox, this one keeps its own spelling as its key, and still signs in with it.
    await accounts.updateOne({ _id }, { $set: { emailKey: emailKey(email) } }).catch(unlessDuplicate);
  }
}

interface Subscriber {
  _id: string;
  pageId: string;
  email: string;
  status: 'subscribed' | 'pending' | 'unsubscribed';
  formerIds?: string[];
}

/** Of two records for one mailbox, the one that is kept. Leaving under either spelling holds for both. */
const KEPT_FIRST = ['unsubscribed', 'subscribed', 'pending'];

async function rekeySubscribers(db: Db): Promise<void> {
  const subscribers = storeIn<Subscriber>(db, 'subscribers');
  const secret = await sharedSecret(db, 'subscriber');
  for await (const { _id: formerId, pageId, email } of subscribers.find({ email: NOT_ASCII })) {
    const _id = keyedHash(secret, `id ${pageId} ${emailKey(email)}`).slice(0, 22);
    if (_id === formerId) continue;
    await inTransaction(db, async (session) => {
      const records = await subscribers.find({ _id: { $in: [_id, formerId] } }, { session }).toArray();
      const [kept] = records.toSorted((a, b) => KEPT_FIRST.indexOf(a.status) - KEPT_FIRST.indexOf(b.status));
      if (!kept) return;
      const formerIds = [formerId, ...records.flatMap((record) => record.formerIds ?? [])];
      await subscribers.deleteMany({ _id: { $in: [_id, formerId] } }, { session });
      await subscribers.insertOne({ ...kept, _id, formerIds }, { session });
      await storeIn(db, 'webhookDeliveries').updateMany(
        { pageId, subscriberId: formerId },
        { $set: { subscriberId: _id } },
        { session },
      );
    });
  }
}

async function suppressLeavers(db: Db): Promise<void> {
  const pipeline = [{ $match: { status: 'unsubscribed' } }, { $project: { pageId: 1 } }, { $merge: 'suppressions' }];
  await storeIn(db, 'subscribers').aggregate(pipeline).toArray();
}
