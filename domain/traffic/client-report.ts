import type { ClientFigures, TrafficReport } from '../api/analytics';

/** Leaves out all that lies outside the period, what the page's team has edited, and what it earns. */
export function forClient(report: TrafficReport): ClientFigures {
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
  const topLinks = shown.topLinks.map((link) => {
    // A title that got no click may be one that no visitor has seen yet.
    const history = link.history.filter(({ clicks }) => clicks > 0);
    return { ...link, history: history.length > 1 ? history : [] };
  });
  return { ...shown, topLinks };
}
