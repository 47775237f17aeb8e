// A page's traffic as one stream, whichever lanes hold it: by the time of storing, and numbered in that order.
import type { EventLog, Lane, RecordedEvent } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { cutoffsIn, goneFrom, goneInAll, withoutErased } from '@projections/erasures';
import { isAtOrBefore, type Positions } from '@projections/runner/lanes';
import type { Stores } from '@projections/runner/projection';
import { inBatches } from '@projections/support/batches';

type Batches = AsyncIterable<RecordedEvent[]>;

/** Of one page or of all, without what was erased. */
export async function* trafficUpTo({ db, log }: Stores, heads: Positions, pageId?: string): Batches {
  const cutoffs = await cutoffsIn(db)
    .find(pageId ? { _id: pageId } : {})
    .toArray();
  const counts = new Map(cutoffs.map((cutoff) => [trafficStream(cutoff._id), goneInAll(cutoff)]));
  const lanes = (await log.lanes()).flatMap((lane) => {
    const until = heads.get(lane.number);
    if (!until) return [];
    return [pageId ? streamUpTo(lane, trafficStream(pageId), heads) : lane.follow('traffic', { after: null, until })];
  });
  for await (const batch of merged(lanes)) {
    const events = await withoutErased(db, batch);
    for (const event of events) counts.set(event.stream, (event.version = (counts.get(event.stream) ?? 0) + 1));
    yield events;
  }
}

export async function* streamUpTo(lane: Lane, stream: string, positions: Positions): Batches {
  for await (const batch of inBatches(lane.read(stream))) {
    const events = batch.filter(({ position }) => isAtOrBefore(lane, position, positions));
    if (events.length > 0) yield events;
    if (events.length < batch.length) return;
  }
}

/** The newest first. */
export async function latestTraffic({ db, log }: Stores, pageId: string, count: number): Promise<RecordedEvent[]> {
  const [lanes, cutoff] = await Promise.all([log.lanes(), cutoffsIn(db).findOne({ _id: pageId })]);
  const ofLanes = await Promise.all(lanes.map((lane) => latestOf(lane, trafficStream(pageId), count)));
  const total = lanes.reduce(
    (sum, { number }, index) => sum + (ofLanes[index]?.[0]?.version ?? goneFrom(number, cutoff)),
    0,
  );
  return ofLanes
    .toReversed()
    .flat()
    .sort((a, b) => Number(b.recordedAt) - Number(a.recordedAt))
    .slice(0, count)
    .map((event, index) => ({ ...event, version: total - index }));
}

/** How many events a page's traffic still has. */
export async function trafficCount({ db, log }: Stores, pageId: string): Promise<number> {
  const [versions, cutoff] = await Promise.all([lastVersions(log, pageId), cutoffsIn(db).findOne({ _id: pageId })]);
  return [...versions].reduce((sum, [lane, version]) => sum + Math.max(0, version - goneFrom(lane, cutoff)), 0);
}

/** The last version of a page's traffic in each lane that has any. */
export async function lastVersions(log: EventLog, pageId: string): Promise<Map<number, number>> {
  const latest = await Promise.all((await log.lanes()).map((lane) => latestOf(lane, trafficStream(pageId), 1)));
  return new Map(latest.flat().map(({ lane, version }) => [lane, version]));
}

/** The newest first. */
export async function latestOf(lane: Lane, stream: string, count: number): Promise<RecordedEvent[]> {
  for await (const batch of inBatches(lane.read(stream, { backwards: true }), count)) return batch;
  return [];
}

/** Each lane keeps its own order. Of two events that were stored at the same time, the lower lane's goes first. */
async function* merged(lanes: Batches[]): Batches {
  let cursors = lanes.map((lane) => ({ batches: lane[Symbol.asyncIterator](), events: [] as RecordedEvent[], at: 0 }));
  const timeOf = ({ events, at }: (typeof cursors)[number]) => Number(events[at]?.recordedAt);
  try {
    for (;;) {
      for (const cursor of cursors.filter(({ events, at }) => at === events.length)) {
        const next = await cursor.batches.next();
        [cursor.events, cursor.at] = [next.done ? [] : next.value, 0];
      }
      cursors = cursors.filter(({ events }) => events.length > 0);
      if (cursors.length === 0) return;
      const batch: RecordedEvent[] = [];
      while (cursors.every(({ events, at }) => at < events.length)) {
        const first = cursors.reduce((a, b) => (timeOf(b) < timeOf(a) ? b : a));
        batch.push(...first.events.slice(first.at, ++first.at));
      }
      yield batch;
    }
  } finally {
    await Promise.all(cursors.map(async ({ batches }) => batches.return?.()));
  }
}
