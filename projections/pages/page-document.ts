import { EVENTS_REMEMBERED } from '../../domain/api/actions';
import { isSame } from '../../domain/changes';
import type { RecordedEvent } from '../../domain/log/event-log';
import { undated } from '../../domain/page/link-list';
import { evolveStored, noPage, type Page } from '../../domain/page/page';
import { usernameKey } from '../../domain/page/profile';
import { isPublic, publicView } from '../../domain/page/public-view';
import { stateAt } from '../../domain/page/schedule';

export interface PageDocument {
  _id: string;
  usernameKey: string;
  /** The username, if search engines should find the page. */
  listedAs?: string;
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
  const time = Date.parse(event.time);
  const isNewToVisitors = !isSame(visitorsGet(before.page, time), visitorsGet(page, time));
  return {
    _id: before._id,
    usernameKey: usernameKey(page.username),
    listedAs: isPublic(page) && !page.isSample ? page.username : undefined,
    publicVersion: isNewToVisitors ? page.version : before.publicVersion,
    latestEventIds: [...before.latestEventIds, event.id].slice(-EVENTS_REMEMBERED),
    page,
  };
}

/** Links that are yet to appear count too: one may do so while its edit is still being projected. */
function visitorsGet(page: Page, now: number) {
  const view = publicView(page, now);
  const timed = page.links.items.filter(
    ({ isActive, scheduling }) => isActive && scheduling && stateAt(scheduling, now) !== 'expired',
  );
  return view && [view, page.analyticsEnabled, timed.map(undated)];
}
