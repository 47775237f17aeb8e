import type { TopLink } from '../../domain/api/analytics';
import type { Page } from '../../domain/page/page';
import { labelsOf, type LinkLabel } from '../pages/link-labels';
import { groupBy } from '../support/group-by';
import { withOffset } from './calendar';
import type { VersionClicks } from './tallies/breakdowns';

/** Each link under the title and address that its latest click saw, with the others that it has had. */
export function topLinksOf(clicked: VersionClicks[], labels: LinkLabel[], page: Page): Omit<TopLink, 'clickRate'>[] {
  const present = labelsOf(page);
  const labelsByLink = groupBy(labels, ({ linkId }) => linkId);
  const time = (ms: number) => withOffset(ms, page.timeZone);

  const links = [...groupBy(clicked, ({ linkId }) => linkId)].map(([linkId, counts]) => {
    const eras = (labelsByLink.get(linkId) ?? []).map((label) => ({ ...label, clicks: 0 }));
    for (const { pageVersion, clicks } of counts) {
      // An imported click may name a version from before its link.
      const era = eras.findLast(({ version }) => version <= pageVersion) ?? eras[0];
      if (era) era.clicks += clicks;
    }
    const { title, url } = eras.findLast(({ clicks }) => clicks > 0) ?? { title: linkId, url: '' };
    const told = eras.filter((era) => era.clicks > 0 || era === eras.at(-1));
    return {
      linkId,
      title,
      url,
      isDeleted: eras.length > 0 && !present.has(linkId),
      clicks: counts.reduce((sum, { clicks }) => sum + clicks, 0),
      lastClicked: time(counts.reduce((latest, { lastAt }) => Math.max(latest, lastAt), 0)),
      history:
        told.length > 1
          ? told.map(({ title, url, clicks, time: since }) => ({ title, url, since: time(Date.parse(since)), clicks }))
          : [],
    };
  });
  return links.sort((a, b) => b.clicks - a.clicks || (a.linkId < b.linkId ? -1 : 1));
}
