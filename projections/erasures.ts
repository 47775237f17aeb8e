import type { ClientSession, Db } from 'mongodb';
import type { RecordedEvent } from '@domain/log/event-log';
import { categoryOf, pageIdOf, pageStream, trafficStream } from '@domain/log/streams';

/** Kept for good, because EventStoreDB goes on showing an erased stream's events until a scavenge. */
export interface Erasure {
  /** The page. */
  _id: string;
  at: Date;
  /** Until everything of the page is gone. */
  isPending?: true;
}

export const erasuresIn = (db: Db) => db.collection<Erasure>('erasures');

/** The same for a page that lives on, but whose traffic was erased or has expired up to some point. */
export interface TrafficCutoff {
  /** The page. */
  _id: string;
  /** The last version of its traffic stream that is gone. */
  version: number;
  isPending?: true;
}

export const cutoffsIn = (db: Db) => db.collection<TrafficCutoff>('trafficCutoffs');

export async function withoutErased(
  db: Db,
  events: RecordedEvent[],
  session?: ClientSession,
): Promise<RecordedEvent[]> {
  const streams = [...new Set(events.map(({ stream }) => stream))];
  const _id = { $in: streams.map(pageIdOf) };
  const hasTraffic = streams.some((stream) => categoryOf(stream) === 'traffic');
  const goneUpTo = new Map<string, number>();
  for (const cutoff of hasTraffic ? await cutoffsIn(db).find({ _id }, { session }).toArray() : [])
    goneUpTo.set(trafficStream(cutoff._id), cutoff.version);
  for (const erasure of await erasuresIn(db).find({ _id }, { session }).toArray())
    goneUpTo.set(pageStream(erasure._id), Infinity).set(trafficStream(erasure._id), Infinity);
  return goneUpTo.size === 0 ? events : events.filter(({ stream, version }) => version > (goneUpTo.get(stream) ?? 0));
}
