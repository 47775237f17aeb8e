import type { ClientSession, Db } from 'mongodb';
import type { RecordedEvent } from '../domain/log/event-log';
import { pageIdOf } from '../domain/log/streams';

/** Kept for good, because EventStoreDB goes on showing an erased stream's events until a scavenge. */
export interface Erasure {
  /** The page. */
  _id: string;
  at: Date;
  /** Until everything of the page is gone. */
  isPending?: true;
}

export const erasuresIn = (db: Db) => db.collection<Erasure>('erasures');

export async function withoutErased(
  db: Db,
  events: RecordedEvent[],
  session?: ClientSession,
): Promise<RecordedEvent[]> {
  const pageIds = [...new Set(events.map(({ stream }) => pageIdOf(stream)))];
  const erased = new Set(
    (
      await erasuresIn(db)
        .find({ _id: { $in: pageIds } }, { session })
        .toArray()
    ).map(({ _id }) => _id),
  );
  return erased.size === 0 ? events : events.filter(({ stream }) => !erased.has(pageIdOf(stream)));
}
