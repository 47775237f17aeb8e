import { EVENTS_REMEMBERED } from '@domain/api/actions';
import type { RecordedEvent } from '@domain/log/event-log';
import { looksTheSame } from '@domain/page/looks-the-same';
import { evolveStored, noPage } from '@domain/page/page';
import { usernameKey } from '@domain/page/profile';
import { isPublic } from '@domain/page/public-view';
import type { Page } from '@domain/page/state';
import { switchTimes } from '@domain/page/switches';

export interface PageDocument {
  _id: string;
  usernameKey: string;
  /** The username, if search engines should find the page. */
  listedAs?: string;
  /** When its next switch is due. */
  dueAt?: string;
  /** The last version that changed what visitors get. Edits to hidden links leave it alone. */
  publicVersion: number;
  /** Oldest first. */
  latestEventIds: string[];
  page: Page;
}

export const blankDocument = (_id: string): PageDocument => ({
  _id,
  usernameKey: '',
  publicVersion: 0,
  latestEventIds: [],
  page: noPage,
});

/** The projector folds with this, and so does whoever reads ahead of it. */
export function advance(before: PageDocument, event: RecordedEvent): PageDocument {
  const page = evolveStored(before.page, event);
  const isSameToVisitors = looksTheSame(before.page, page, Date.parse(event.time));
  return {
    _id: before._id,
    usernameKey: usernameKey(page.username),
    listedAs: isPublic(page) && !page.isSample ? page.username : undefined,
    dueAt: switchTimes(page)[0],
    publicVersion: isSameToVisitors ? before.publicVersion : page.version,
    latestEventIds: [...before.latestEventIds, event.id].slice(-EVENTS_REMEMBERED),
    page,
  };
}
