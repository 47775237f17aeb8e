import type { ClientFigures, TopLink, TrafficReport } from '../api/analytics';
import type { Explanation } from '../api/explanation';
import type { Block } from '../blocks/block';
import { givesAddressAway } from '../blocks/kinds/link';
import { lockedBlocks, secretTitles } from '../blocks/locked';
import { blockIdOf } from '../blocks/parts';

/** The page as it is now, whatever moment the report is of. */
interface Present {
  blocks: Block[];
  /** The links that were deleted from coded groups, each with the name that outsiders knew it by. */
  deletedSecrets: [linkId: string, title: string][];
  /** Of its social links and short links. */
  otherIds: string[];
}

/** The links whose titles outsiders must not read, each with what stands in its place. */
function hiddenTitles({ topLinks, previousRows }: TrafficReport, { blocks, deletedSecrets }: Present) {
  const rows = [...topLinks, ...(previousRows?.topLinks ?? [])];
  return new Map([
    ...rows.flatMap((row) => (row.isDeleted && row.url && givesAddressAway(row) ? [[row.linkId, '…'] as const] : [])),
    ...deletedSecrets.filter(([id]) => !blocks.some((block) => block.id === id)),
    ...secretTitles(blocks),
  ]);
}

/** An address that a link no longer has may have been behind a code, as may that of anything deleted. */
function publicAddresses({ blocks, otherIds }: Present): (linkId: string, url: string) => string {
  const locked = new Set(lockedBlocks(blocks));
  const byId = new Map(blocks.map((block) => [block.id, block]));
  return (linkId, url) => {
    const block = byId.get(blockIdOf(linkId));
    if (block?.kind === 'link') return block.url === url && !locked.has(block) ? url : '';
    return block || otherIds.includes(blockIdOf(linkId)) ? url : '';
  };
}

/** Leaves out all that lies outside the period, what the page's team has edited, what it earns, and what is behind a code. */
export function forClient(report: TrafficReport, present: Present): ClientFigures {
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
  const [titles, addressOf] = [hiddenTitles(report, present), publicAddresses(present)];
  const forOutsiders = (link: TopLink): TopLink => {
    const { linkId, isDeleted } = link;
    const title = titles.get(linkId);
    if (title || isDeleted) return { ...link, title: title ?? link.title, url: '', history: [] };
    // A title that got no click may be one that no visitor has seen yet.
    const history = link.history.flatMap((era) => (era.clicks > 0 ? { ...era, url: addressOf(linkId, era.url) } : []));
    return { ...link, url: addressOf(linkId, link.url), history: history.length > 1 ? history : [] };
  };
  const { topLinks, previousRows, notes, link } = shown;
  return {
    ...shown,
    ...(link && { link: { ...link, title: titles.get(link.linkId) ?? link.title } }),
    topLinks: topLinks.map(forOutsiders),
    ...(previousRows && {
      previousRows: { ...previousRows, topLinks: previousRows.topLinks.map(forOutsiders), results: undefined },
    }),
    ...(notes && { notes: notes.flatMap(({ authorId, ...note }) => (note.isShared ? note : [])) }),
  };
}

/** Without those that name a link whose title is hidden. */
export function sentencesForClient({ isComparable, sentences }: Explanation, report: TrafficReport, present: Present) {
  const titles = hiddenTitles(report, present);
  return isComparable
    ? sentences.flatMap(({ text, query }) => (titles.has(query.linkId ?? '') ? [] : text))
    : undefined;
}
