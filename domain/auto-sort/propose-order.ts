import type { ProposedLink, SortProposal } from '../api/auto-sort';
import { nameOf, type Block } from '../blocks/block';
import { groupOf } from '../blocks/nesting';
import { liveLinks } from '../blocks/visible';
import { isLinkOrHeading } from '../page/link';
import { counted } from '../text';
import { appealOf, isClearlyBetter, linkRecords, type LinkRecord } from './appeal';
import type { Exposure } from './exposure';

export const RECENT_DAYS = 14;
const ENOUGH = { views: 100, clicks: 20, viewsOfLink: 50 };

const UNSEEN: LinkRecord = { views: 0, clicks: 0, looks: 0, averagePosition: 0 };

type Candidate = Block & { isLive: boolean; isGrouped: boolean; record: LinkRecord };

export function proposeOrder(blocks: Block[], exposures: Exposure[], now: number): SortProposal {
  const records = linkRecords(exposures);
  const live = new Set<Block>(liveLinks(blocks, now));
  const current = blocks.map((block) => ({
    ...block,
    isLive: live.has(block),
    isGrouped: groupOf(blocks, block) !== undefined,
    record: records.get(block.id) ?? UNSEEN,
  }));
  const visible = current.filter(({ isLive }) => isLive);
  const views = Math.max(0, ...visible.map(({ record }) => record.views));
  const clicks = visible.reduce((sum, { record }) => sum + record.clicks, 0);
  const isThin = views < ENOUGH.views || clicks < ENOUGH.clicks;

  const proposed = isThin ? current : sectionsOf(current).flatMap(sorted);
  const ids = proposed.filter(isLinkOrHeading).map(({ id }) => id);
  const isChanged = proposed.some((block, index) => block !== current[index]);
  const verdict = isThin ? 'thin_evidence' : isChanged ? 'reorder' : 'in_order';
  const evidence = `${counted(views, 'view')} and ${counted(clicks, 'click')} in the last ${RECENT_DAYS} days`;
  const explanations = {
    thin_evidence: `Too little to go on: ${evidence}. Sorting needs ${ENOUGH.views} views and ${ENOUGH.clicks} clicks.`,
    in_order: `No link clearly beats one above it, going by ${evidence}.`,
    reorder: `This order should get more clicks, going by ${evidence}.`,
  };
  return {
    verdict,
    explanation: explanations[verdict],
    ids,
    links: proposed
      .filter((link) => visible.includes(link))
      .map((link, index) => explain(link, visible.indexOf(link) + 1, index + 1)),
  };
}

/** No link moves past another kind of block, even a hidden one. */
function sectionsOf(links: Candidate[]): Candidate[][] {
  const starts = links.flatMap((link, index) => (index === 0 || link.kind !== 'link' ? [index] : []));
  return starts.map((start, index) => links.slice(start, starts[index + 1]));
}

function whyHeld(link: Candidate): string | undefined {
  if (!link.isLive || link.kind !== 'link') return 'Hidden';
  if (link.isPinned) return 'Pinned';
  if (link.isGrouped) return 'In a group';
  if (link.display === 'featured') return 'Featured, so its size and not only its place draws clicks';
  return link.record.views < ENOUGH.viewsOfLink ? 'Too few views to judge' : undefined;
}

/** Each free place stays with the next link in line, unless another is clearly better. */
function sorted(links: Candidate[]): Candidate[] {
  const waiting = links.filter((link) => !whyHeld(link));
  return links.map((link) => {
    const [next] = waiting;
    if (whyHeld(link) || !next) return link;
    const [winner = next] = waiting
      .filter((rival) => isClearlyBetter(rival.record, next.record))
      .sort((a, b) => appealOf(b.record) - appealOf(a.record));
    waiting.splice(waiting.indexOf(winner), 1);
    return winner;
  });
}

function explain(link: Candidate, from: number, to: number): ProposedLink {
  const { id, record } = link;
  const { views, clicks, averagePosition } = record;
  const score = 100 * appealOf(record);
  const position = Number(averagePosition.toFixed(1));
  const held = Number.isInteger(position) ? `in position ${position}` : `in position ${position} on average`;
  const reason =
    whyHeld(link) ??
    `${counted(clicks, 'click')} in ${counted(views, 'view')} ${held}: about ${score.toFixed(1)} for every 100 views at the top`;
  return { id, title: nameOf(link), from, to, views, clicks, score, reason };
}
