import type { NewEvent } from '../../../domain/log/event-log';
import { toNewEvent } from '../../../domain/log/payload';
import { PAGE_SCHEMA_VERSIONS, type StoredPageEvent } from '../../../domain/page/stored-events';
import { idFor } from '../access/action-ids';
import type { Author } from '../access/actor';

/** Gives decided events their ids and time, and says who made them and where. */
export function stamp(events: StoredPageEvent[], author: Author, time: string): NewEvent[] {
  const { origin, accountId: actor } = author;
  return events.map((event, index) =>
    toNewEvent(event, PAGE_SCHEMA_VERSIONS, { id: idFor(author, index), time, origin, actor }),
  );
}
