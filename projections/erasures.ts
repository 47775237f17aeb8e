import type { ClientSession, Db } from 'mongodb';
import type { RecordedEvent } from '@domain/log/event-log';
import { categoryOf, pageIdOf, trafficStream } from '@domain/log/streams';

/** Kept for good, because EventStoreDB goes on showing an erased stream's events until a scavenge. */
interface Erasure {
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
  /** The last version of its traffic stream that is gone from the main sequence. */
  version?: number;
  /** The same for the other lanes, by their numbers. */
  lanes?: Record<number, number>;
  isPending?: true;
}

export const cutoffsIn = (db: Db) => db.collection<TrafficCutoff>('trafficCutoffs');

export const goneFrom = (lane: number, cutoff?: TrafficCutoff | null) =>
  (lane === 0 ? cutoff?.version : cutoff?.lanes?.[lane]) ?? 0;

/** How many of a page's events are gone, in all lanes. */
export const goneInAll = (cutoff?: TrafficCutoff | null) =>
  Object.values(cutoff?.lanes ?? {}).reduce((sum, version) => sum + version, cutoff?.version ?? 0);

export async function withoutErased(
  db: Db,
  events: RecordedEvent[],
  session?: ClientSession,
): Promise<RecordedEvent[]> {
  const streams = [...new Set(events.map(({ stream }) => stream))];
  const _id = { $in: streams.map(pageIdOf) };
  const hasTraffic = streams.some((stream) => categoryOf(stream) === 'traffic');
  const cutoffs = hasTraffic ? await cutoffsIn(db).find({ _id }, { session }).toArray() : [];
  const erased = new Set(await erasuresIn(db).distinct('_id', { _id }, { session }));
  if (cutoffs.length + erased.size === 0) return events;
  const cutoffOf = new Map(cutoffs.map((cutoff) => [trafficStream(cutoff._id), cutoff]));
  return events.filter(
    ({ stream, lane, version }) => !erased.has(pageIdOf(stream)) && version > goneFrom(lane, cutoffOf.get(stream)),
  );
}
