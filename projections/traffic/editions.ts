import type { Edition } from '@domain/api/analytics';
import type { Page } from '@domain/page/state';
import { groupBy } from '../support/group-by';
import type { Span } from './calendar';
import type { LinkEras } from './link-eras';
import type { VersionClicks } from './tallies/breakdowns';
import { sumOf } from './top-links';

/**
 * Shares a day's clicks out among the pages that visitors saw: both variants of each test that ran that day, and
 * then the page at `lastVersion`, unless a test was still running. Clicks from before a test go with its variant A.
 */
export function editionsOf(
  clicked: VersionClicks[],
  eras: LinkEras,
  { test, pastTests }: Page,
  day: Span & { lastVersion: number },
): Edition[] {
  const tests = [
    ...pastTests.toReversed(),
    ...(test ? [{ ...test, endedIn: Infinity, endedAt: undefined }] : []),
  ].filter(({ id, endedAt }) => id <= day.lastVersion && (!endedAt || Date.parse(endedAt) >= day.from));
  let rest = clicked;
  function take(belongs: (count: VersionClicks) => boolean): Edition['links'] {
    const taken = rest.filter(belongs);
    rest = rest.filter((count) => !belongs(count));
    return byTitle(taken, eras);
  }

  const variants = tests.flatMap(({ id, endedIn, endedAt }): Edition[] => {
    const hasEnded = endedIn <= day.lastVersion;
    const shown = { pageVersion: hasEnded ? endedIn - 1 : day.lastVersion, ...(hasEnded && { endedAt }) };
    const isBeforeEnd = ({ pageVersion }: VersionClicks) => !hasEnded || pageVersion < endedIn;
    const b = take((count) => count.variant === 'b' && count.pageVersion >= id && isBeforeEnd(count));
    return [
      { ...shown, variant: 'a', links: take(isBeforeEnd) },
      { ...shown, variant: 'b', links: b },
    ];
  });
  const isStillRunning = tests.some(({ endedIn }) => endedIn > day.lastVersion);
  return isStillRunning ? variants : [...variants, { pageVersion: day.lastVersion, links: byTitle(rest, eras) }];
}

function byTitle(clicked: VersionClicks[], eras: LinkEras): Edition['links'] {
  return [...groupBy(clicked, ({ linkId }) => linkId)]
    .flatMap(([linkId, counts]) =>
      [...groupBy(counts, (count) => eras.seenBy(count)?.title ?? linkId)].map(([title, alike]) => ({
        linkId,
        title,
        clicks: sumOf(alike),
      })),
    )
    .sort((a, b) => b.clicks - a.clicks || (a.linkId + a.title < b.linkId + b.title ? -1 : 1));
}
