import type { ClientSession, Db } from 'mongodb';
import { READ_MODEL_PREFIX } from '../runner/generation';
import type { PageChange } from '../runner/projector';
import { pollInserts } from '../support/poll-inserts';
import { isSharded } from '../support/sharding';
import { watchInserts } from '../support/watch-inserts';

/** Says what a batch changed. Whoever hears it can read the result. */
export interface Announcement {
  projector: string;
  changes: PageChange[] | 'everything';
  /** For deduplication: the process that announces also gets it from the change stream. */
  id?: string;
  /** Asks each process to say that it has heard this. */
  receipt?: string;
}

const KEEP_SECONDS = 60;

const announcements = (db: Db) => db.collection<Announcement & { at: Date }>(`${READ_MODEL_PREFIX}announcements`);

export async function prepareAnnouncements(db: Db): Promise<void> {
  await announcements(db).createIndex({ at: 1 }, { expireAfterSeconds: KEEP_SECONDS });
}

export async function announce(db: Db, announcement: Announcement, session?: ClientSession): Promise<void> {
  await announcements(db).insertOne({ ...announcement, at: new Date() }, { session });
}

export async function followAnnouncements(
  db: Db,
  { onAnnouncement, onGap }: { onAnnouncement: (announcement: Announcement) => void; onGap: () => void },
  signal: AbortSignal,
): Promise<void> {
  const fields: (keyof Announcement)[] = ['projector', 'changes', 'id', 'receipt'];
  const watcher = { fields, onOpen: onGap, onInsert: onAnnouncement };
  if (await isSharded(db)) return pollInserts(announcements(db), watcher, signal);
  return watchInserts(announcements(db), watcher, signal);
}
