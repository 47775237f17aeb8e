import type { ClientSession, Db } from 'mongodb';
import { holdsUsername } from '@domain/page/former-usernames';
import { usernameKey } from '@domain/page/profile';
import type { Page } from '@domain/page/state';
import { storeIn } from '../platform/stores';

// A blocked page's names stay taken even once it is renamed or erased, so that it cannot come back under them.

const blockedNamesIn = (db: Db) => storeIn<{ _id: string; pageId: string }>(db, 'blockedNames');

/** Its former names too, as it may have been renamed after it was reported. */
export async function blockNames(db: Db, pageId: string, page: Page, session?: ClientSession): Promise<void> {
  const keys = [usernameKey(page.username), ...page.formerUsernames.map(({ key }) => key)];
  for (const _id of keys.filter((key) => holdsUsername(page, key, Date.now())))
    await blockedNamesIn(db).updateOne({ _id }, { $setOnInsert: { pageId } }, { upsert: true, session });
}

export async function unblockNames(db: Db, pageId: string): Promise<void> {
  await blockedNamesIn(db).deleteMany({ pageId });
}

export const isBlockedName = async (db: Db, username: string) =>
  (await blockedNamesIn(db).findOne({ _id: usernameKey(username) })) !== null;
