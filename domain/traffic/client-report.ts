import type { ClientFigures, TopLink, TrafficReport } from '../api/analytics';
import type { Explanation } from '../api/explanation';

/** Leaves out all that lies outside the period, what the page's team has edited, what it earns, and the addresses behind a code. */
export function forClient(report: TrafficReport, lockedIds: string[] = []): ClientFigures {
  const {
    viewsToday,
    clicksToday,
    viewsThisWeek,
    clicksThisWeek,
    viewsThisMonth,
    clicksThisMonth,
    results,
    changes,
    pageVersion,
    editions,
    unknownFilters,
    isRegrouping,
    ...shown
  } = report;
  const forOutsiders = (link: TopLink): TopLink => {
    // One that is gone may have had a code.
    if (link.isDeleted || lockedIds.includes(link.linkId)) return { ...link, url: '', history: [] };
    // A title that got no click may be one that no visitor has seen yet.
    const history = link.history.filter(({ clicks }) => clicks > 0);
    return { ...link, history: history.length > 1 ? history : [] };
  };
  const { topLinks, previousRows, notes } = shown;
  return {
    ...shown,
    topLinks: topLinks.map(forOutsiders),
    ...(previousRows && {
      previousRows: { ...previousRows, topLinks: previousRows.topLinks.map(forOutsiders), results: undefined },
    }),
    ...(notes && { notes: notes.filter(({ isShared }) => isShared) }),
  };
}

export const sentencesForClient = ({ isComparable, sentences }: Explanation) =>
  isComparable ? sentences.map(({ text }) => text) : undefined;
