import { randomUUID } from 'node:crypto';
import type { NewEvent } from '../../../domain/log/event-log';
import { toNewEvent } from '../../../domain/log/payload';
import { PAGE_SCHEMA_VERSIONS, type Origin, type PageEvent } from '../../../domain/page/events';

/** Gives decided events their ids, time and origin. */
export function stamp(
  events: PageEvent[],
  origin: Origin,
  time: string,
  idAt: (index: number) => string = () => randomUUID(),
): NewEvent[] {
  return events.map((event, index) => toNewEvent(event, PAGE_SCHEMA_VERSIONS, { id: idAt(index), time, origin }));
}
