import type { NewEvent, RecordedEvent } from './event-log';

/** One line of an export. It leaves out the position, which means nothing in another log. */
export interface EventLine extends NewEvent {
  stream: string;
  version?: number;
}

export function toEventLine({
  id,
  stream,
  version,
  type,
  time,
  schemaVersion,
  origin,
  actor,
  data,
}: RecordedEvent): EventLine {
  return { id, stream, version, type, time, schemaVersion, origin, actor, data };
}
