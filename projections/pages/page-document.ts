import { EVENTS_REMEMBERED } from '../../domain/api/actions';
import type { Block } from '../../domain/blocks/block';
import { groupOf } from '../../domain/blocks/nesting';
import { blocksThat, schedulesOf } from '../../domain/blocks/visible';
import { isSame } from '../../domain/changes';
import type { RecordedEvent } from '../../domain/log/event-log';
import { withItems } from '../../domain/page/content';
import type { Link } from '../../domain/page/link';
import { type Dated, type LinkList, undated } from '../../domain/page/link-list';
import { evolveStored, noPage, type Page } from '../../domain/page/page';
import { usernameKey } from '../../domain/page/profile';
import { isPublic, publicView } from '../../domain/page/public-view';
import { boundariesAround, stateAt } from '../../domain/page/schedule';
import { linkAsBlock } from '../../domain/page/stored-events';
import { switchTimes } from '../../domain/page/switches';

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
  const time = Date.parse(event.time);
  const isNewToVisitors = !isSame(visitorsGet(before.page, time), visitorsGet(page, time));
  return {
    _id: before._id,
    usernameKey: usernameKey(page.username),
    listedAs: isPublic(page) && !page.isSample ? page.username : undefined,
    dueAt: switchTimes(page)[0],
    publicVersion: isNewToVisitors ? page.version : before.publicVersion,
    latestEventIds: [...before.latestEventIds, event.id].slice(-EVENTS_REMEMBERED),
    page,
  };
}

/** What is yet to appear counts too: it may do so while its edit is still being projected. */
function visitorsGet(page: Page, now: number) {
  const view = publicView(page, now);
  if (!view) return undefined;
  const { blocks, timeZone } = withItems(page);
  const timed = blocksThat(
    blocks,
    ({ isActive, scheduling }) => isActive && stateAt(scheduling, now) !== 'expired',
  ).filter((block) => block.scheduling ?? groupOf(blocks, block)?.scheduling);
  const { until } = boundariesAround(schedulesOf({ blocks, timeZone }), now);
  return [view, page.isTrusted, page.analyticsEnabled, timed.map(undated<Block>), until, switchTimes(page)];
}

/** A generation from before blocks goes on serving while its successor is built. */
export function withBlocks(page: Page & { links?: LinkList<Link> }): Page {
  if (!page.links) return page;
  return { ...noPage, ...page, blocks: { items: page.links.items.map(linkAsBlock) as Dated<Block>[], trash: [] } };
}
