import { toEventLine } from '@domain/log/event-line';
import type { EventLog, RecordedEvent } from '@domain/log/event-log';
import { CATEGORIES, pageStream, trafficStream } from '@domain/log/streams';
import { withoutErased } from '@projections/erasures';
import type { Stores, Watch } from '@projections/runner/projection';
import { inBatches } from '@projections/support/batches';

export interface EventFilter {
  pageId?: string;
  types?: string[];
  /** Both included. */
  from?: Date;
  to?: Date;
}

/** NDJSON in chunks. */
export async function* exportEvents(
  stores: Stores,
  filter: EventFilter,
  watch: Watch & { onWritten?: (count: number) => void } = {},
) {
  const { types, from, to } = filter;
  const isWanted = ({ type, time }: RecordedEvent) =>
    (!types || types.includes(type)) && (!from || new Date(time) >= from) && (!to || new Date(time) <= to);

  for await (const batch of eventsUpToHead(stores, filter.pageId)) {
    watch.signal?.throwIfAborted();
    const lines = batch.filter(isWanted).map((event) => toLine(event));
    if (lines.length > 0) yield lines.join('');
    watch.onEvents?.(batch.length);
    watch.onWritten?.(lines.length);
  }
}

/** Some tools end a line at the first three, and import takes the last as a sign of a wrong encoding. */
const NEEDS_ESCAPE = /[\u0085\u2028\u2029\uFFFD]/g;

function toLine(event: RecordedEvent): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(toEventLine(event)).replace(NEEDS_ESCAPE, escape)}\n`;
}

/** Up to the head as it was at the start: page events, then traffic, each in log order. */
export async function* eventsUpToHead({ db, log }: Stores, pageId?: string): AsyncIterable<RecordedEvent[]> {
  for await (const batch of batchesOf(log, pageId)) yield await withoutErased(db, batch);
}

async function* batchesOf(log: EventLog, pageId?: string): AsyncIterable<RecordedEvent[]> {
  const until = await log.head();
  if (until === null) return;
  if (!pageId) {
    for (const category of CATEGORIES) yield* log.follow(category, { after: null, until });
    return;
  }
  for (const stream of [pageStream(pageId), trafficStream(pageId)]) {
    for await (const batch of inBatches(log.read(stream))) {
      const events = batch.filter(({ position }) => log.compare(position, until) <= 0);
      yield events;
      if (events.length < batch.length) break;
    }
  }
}

/** The newest first. */
export async function latestOf(log: EventLog, stream: string, count: number): Promise<RecordedEvent[]> {
  for await (const batch of inBatches(log.read(stream, { backwards: true }), count)) return batch;
  return [];
}
