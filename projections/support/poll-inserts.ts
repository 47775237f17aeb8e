import type { Collection, Filter, ObjectId } from 'mongodb';
import { pause } from './pause';
import type { InsertWatcher } from './watch-inserts';

const POLL_EVERY_MS = 100;
/** Covers the time from a document's date until its transaction commits, and the difference between clocks. */
const LOOK_BACK_MS = 30_000;

/** Like `watchInserts`, for `mongos`. Its change streams wait to hear from every shard, and an idle one takes 10 s. */
export async function pollInserts<T extends { at: Date }>(
  collection: Collection<T>,
  { onOpen, onInsert }: Pick<InsertWatcher<T>, 'onOpen' | 'onInsert'>,
  signal: AbortSignal,
): Promise<void> {
  let seen: { _id: ObjectId; at: Date }[] = [];
  for (let polledAt = -Infinity; !signal.aborted; await pause(POLL_EVERY_MS, signal)) {
    const since = new Date(Date.now() - LOOK_BACK_MS);
    seen = seen.filter(({ at }) => at > since);
    const unseen = { at: { $gt: since }, _id: { $nin: seen.map(({ _id }) => _id) } } as unknown as Filter<T>;
    const found = await collection
      .find<T & { _id: ObjectId }>(unseen, { sort: { at: 1 } })
      .toArray()
      .catch(() => undefined);
    if (!found) continue;
    if (Date.now() - polledAt > LOOK_BACK_MS / 2) onOpen();
    polledAt = Date.now();
    for (const document of found) {
      seen.push({ _id: document._id, at: document.at });
      onInsert(document);
    }
  }
}
