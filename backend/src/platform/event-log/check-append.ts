import { MAX_APPEND_BYTES, type NewEvent } from '@domain/log/event-log';
import { isStreamName } from '@domain/log/streams';

/** Gives each event as JSON, or throws before a bad one can fail a whole shared write. */
export function checkAppend(stream: string, events: NewEvent[]): { texts: string[]; bytes: number } {
  if (!isStreamName(stream)) throw new RangeError(`"${stream}" is not a stream name`);
  if (events.length === 0) throw new RangeError('An append needs at least one event');
  const texts = events.map((event) => JSON.stringify(event));
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text) + 1, 1);
  if (bytes > MAX_APPEND_BYTES) throw new RangeError(`An append can hold at most ${MAX_APPEND_BYTES} bytes`);
  return { texts, bytes };
}
