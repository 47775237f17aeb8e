import { MAX_APPEND_BYTES, type NewEvent } from '@domain/log/event-log';
import { isStreamName } from '@domain/log/streams';

/** Gives the events as JSON would keep them, or throws before a bad one can fail a whole shared write. */
export function checkAppend(stream: string, events: NewEvent[]): { events: NewEvent[]; bytes: number } {
  if (!isStreamName(stream)) throw new RangeError(`"${stream}" is not a stream name`);
  if (events.length === 0) throw new RangeError('An append needs at least one event');
  const json = JSON.stringify(events);
  const bytes = Buffer.byteLength(json);
  if (bytes > MAX_APPEND_BYTES) throw new RangeError(`An append can hold at most ${MAX_APPEND_BYTES} bytes`);
  return { events: JSON.parse(json) as NewEvent[], bytes };
}
