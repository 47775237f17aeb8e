import { toEventLine } from '@domain/log/event-line';
import type { RecordedEvent } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { withoutErased } from '@projections/erasures';
import { headsOf } from '@projections/runner/lanes';
import type { Stores, Watch } from '@projections/runner/projection';
import { streamUpTo, trafficUpTo } from './traffic-events';

interface EventFilter {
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

/** Up to the heads as they were at the start: page events in log order, then traffic. */
export async function* eventsUpToHead(stores: Stores, pageId?: string): AsyncIterable<RecordedEvent[]> {
  const { db, log } = stores;
  // The main sequence last, so that it has every page that the lanes have traffic of.
  const heads = await headsOf((await log.lanes()).slice(1));
  const until = await log.head();
  if (until === null) return;
  heads.set(log.number, until);
  const edits = pageId ? streamUpTo(log, pageStream(pageId), heads) : log.follow('page', { after: null, until });
  for await (const batch of edits) yield await withoutErased(db, batch);
  yield* trafficUpTo(stores, heads, pageId);
}
