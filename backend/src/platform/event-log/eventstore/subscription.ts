import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { START, streamNameFilter, type AllStreamResolvedEvent, type EventStoreDBClient } from '@eventstore/db-client';
import type { Position, RecordedEvent } from '@domain/log/event-log';
import { pause } from '@projections/support/pause';
import { isPassing, ON_LEADER } from './connection';
import { fromPosition, fromRecord, isInCategory } from './records';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 1000;

/**
 * The client never resubscribes, after a failure or a clean close. This does, from the last event that
 * it gave out: the server's checkpoints run ahead of events that are still buffered.
 */
export async function* subscribe(
  client: EventStoreDBClient,
  category: string,
  { after, batchSize, signal }: { after: Position | null; batchSize: number; signal: AbortSignal },
): AsyncIterable<RecordedEvent[]> {
  const filter = streamNameFilter({ prefixes: [`${category}-`], maxSearchWindow: 1000 });
  let position = after;

  for (let retryMs = FIRST_RETRY_MS; !signal.aborted; retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS)) {
    const options = { ...ON_LEADER, filter, fromPosition: position ? fromPosition(position) : START } as const;
    const subscription = client.subscribeToAll(options, { highWaterMark: batchSize });
    try {
      for await (const resolved of buffered(subscription, batchSize, signal)) {
        const events = resolved.flatMap(({ event }) =>
          event && isInCategory(event, category) ? [fromRecord(event)] : [],
        );
        position = events.at(-1)?.position ?? position;
        retryMs = FIRST_RETRY_MS;
        if (events.length > 0) yield events;
      }
    } catch (error) {
      if (!signal.aborted && !isPassing(error)) throw error;
    } finally {
      // Leaving the loop does not end the call.
      void subscription.unsubscribe().catch(() => undefined);
    }
    await pause(retryMs, signal);
  }
}

/** Takes whatever has arrived. While the caller works, the stream's buffer fills and holds the server back. */
async function* buffered(stream: Readable, size: number, signal: AbortSignal): AsyncIterable<AllStreamResolvedEvent[]> {
  let outcome: Error | 'ended' | undefined;
  stream.on('error', (error) => (outcome = error)).on('end', () => stream.emit('readable', (outcome ??= 'ended')));

  while (!signal.aborted) {
    const batch: AllStreamResolvedEvent[] = [];
    for (let item: unknown; batch.length < size && (item = stream.read());) batch.push(item);
    if (batch.length > 0) yield batch;
    else if (outcome === 'ended') return;
    else if (outcome) throw outcome;
    else await once(stream, 'readable', { signal });
  }
}
