import type { ClientSession, Db } from 'mongodb';
import { storeIn } from '../platform/stores';

const draftLinksIn = (db: Db) => storeIn<{ _id: string; resets: number }>(db, 'draftLinks');

/** A draft's private link is signed together with this count, so raising it ends every link given out so far. */
export const draftLinkResets = async (db: Db, pageId: string) =>
  (await draftLinksIn(db).findOne({ _id: pageId }))?.resets ?? 0;

/** For when a member loses access. Anyone in the team may have been given the link, so it changes for all. */
export async function resetDraftLinks(db: Db, pageIds: string[], session: ClientSession): Promise<void> {
  const writes = pageIds.map((_id) => ({
    updateOne: { filter: { _id }, update: { $inc: { resets: 1 } }, upsert: true },
  }));
  if (writes.length > 0) await draftLinksIn(db).bulkWrite(writes, { session });
}
