import type { NewEvent } from '@domain/log/event-log';
import { toNewEvent } from '@domain/log/payload';
import type { PageEvent } from '@domain/page/events';
import { PAGE_SCHEMA_VERSIONS } from '@domain/page/stored-events';
import { idFor } from '../access/action-ids';
import type { Author } from '../access/actor';

/** Gives decided events their ids and time, and says who made them and where. */
export function stamp(events: PageEvent[], author: Author, time: string): NewEvent[] {
  const { origin, accountId: actor } = author;
  return events.map((event, index) =>
    toNewEvent(event, PAGE_SCHEMA_VERSIONS, { id: idFor(author, index), time, origin, actor }),
  );
}
