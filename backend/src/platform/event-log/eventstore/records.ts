import {
  jsonEvent,
  type EventData,
  type Position as LogPosition,
  type RecordedEvent as LogRecord,
} from '@eventstore/db-client';
import { isRecord } from '@domain/fields';
import type { NewEvent, Position, RecordedEvent } from '@domain/log/event-log';

export type { LogRecord };

/** The server sets its own time, so ours travels in the metadata. */
export function toEventData({ id, type, data, ...metadata }: NewEvent): EventData {
  return jsonEvent({ id, type, data, metadata });
}

export function fromRecord({
  id,
  type,
  data,
  metadata,
  streamId,
  revision,
  position,
  created,
}: LogRecord): RecordedEvent {
  // The client gives broken JSON back as a string. Schema 0 is one that no reader knows, so it stops them.
  const isReadable = isRecord(data) && isRecord(metadata);
  const envelope = isReadable
    ? (metadata as unknown as Pick<NewEvent, 'time' | 'schemaVersion' | 'origin' | 'actor'>)
    : undefined;
  return {
    id,
    type,
    time: envelope?.time ?? created.toISOString(),
    schemaVersion: envelope?.schemaVersion ?? 0,
    ...(envelope?.origin && { origin: envelope.origin }),
    ...(envelope?.actor && { actor: envelope.actor }),
    data: isReadable ? data : {},
    stream: streamId,
    lane: 0,
    version: Number(revision) + 1,
    position: toPosition(position),
    recordedAt: created,
  };
}

/** A tombstone is on the stream itself, so the name alone does not rule out the server's own events. */
export const isInCategory = ({ streamId, type }: LogRecord, category: string) =>
  streamId.startsWith(`${category}-`) && !type.startsWith('$');

export const toPosition = (position?: LogPosition): Position => `${position?.commit ?? 0}/${position?.prepare ?? 0}`;

export function fromPosition(position: Position): LogPosition {
  const [commit = '0', prepare = '0'] = position.split('/');
  return { commit: BigInt(commit), prepare: BigInt(prepare) };
}

export function comparePositions(a: Position, b: Position): number {
  const [first, second] = [fromPosition(a), fromPosition(b)];
  return Math.sign(Number(first.commit - second.commit || first.prepare - second.prepare));
}
