import type { TopLink } from '@domain/api/analytics';
import { blockIdOf } from '@domain/blocks/parts';
import type { Page } from '@domain/page/state';
import type { Item } from '@domain/page/targets';
import { labelsOfItem } from '../pages/link-labels';
import { groupBy } from '../support/group-by';
import { withOffset } from './calendar';
import { isSameLabel, type Era, type LinkEras } from './link-eras';
import type { VersionClicks } from './tallies/breakdowns';

export const sumOf = (counts: VersionClicks[]) => counts.reduce((sum, { clicks }) => sum + clicks, 0);

/** Each link under the title and address that its latest click saw, with the others that it has had. */
export function topLinksOf(clicked: VersionClicks[], eras: LinkEras, page: Page): Omit<TopLink, 'clickRate'>[] {
  const clickedItems = new Set(clicked.map(({ linkId }) => blockIdOf(linkId)));
  const present = new Set(
    [...page.blocks.items, ...page.socialLinks.items, ...page.shortLinks]
      .filter(({ id }) => clickedItems.has(id))
      .flatMap((item: Item) => [...labelsOfItem(item).keys()]),
  );
  // An item that has left its feed was not deleted.
  const feedIds = new Set(page.blocks.items.filter(({ kind }) => kind === 'feed').map(({ id }) => id));
  const time = (ms: number) => withOffset(ms, page.timeZone);

  const links = [...groupBy(clicked, ({ linkId }) => linkId)].map(([linkId, counts]) => {
    const clicksIn = new Map<Era | undefined, number>();
    for (const count of counts) {
      const era = eras.seenBy(count);
      clicksIn.set(era, (clicksIn.get(era) ?? 0) + count.clicks);
    }
    const latest = eras.seenBy({ linkId, pageVersion: Infinity });
    const seen = eras.of(linkId).filter((era) => clicksIn.has(era));
    const seenAsItIs = seen.findLast((era) => isSameLabel(era, latest));
    // A test's two titles were seen at once. The one that the page still has then names the link.
    const { title, url } = (seen.at(-1)?.variant && seenAsItIs) || (seen.at(-1) ?? { title: linkId, url: '' });
    const isUnchanged = isSameLabel({ title, url }, latest);
    const told = eras.of(linkId).filter((era) => clicksIn.has(era) || (era === latest && !isUnchanged));
    return {
      linkId,
      title,
      url,
      isDeleted: latest !== undefined && !present.has(linkId) && !feedIds.has(blockIdOf(linkId)),
      clicks: sumOf(counts),
      lastClicked: time(counts.reduce((last, { lastAt }) => Math.max(last, lastAt), 0)),
      history:
        told.length > 1
          ? told.map((era) => ({ ...era, since: time(Date.parse(era.since)), clicks: clicksIn.get(era) ?? 0 }))
          : [],
    };
  });
  return links.sort((a, b) => b.clicks - a.clicks || (a.linkId < b.linkId ? -1 : 1));
}
