import type { ProposedLink, SortProposal } from '../api/auto-sort';
import { nameOf, type Block } from '../blocks/block';
import { groupOf } from '../blocks/nesting';
import { liveLinks } from '../blocks/visible';
import type { Message } from '../messages/message';
import { msg } from '../messages/report.generated';
import { isLinkOrHeading } from '../page/link';
import { toTenths } from '../traffic/headlines';
import { appealOf, isClearlyBetter, linkRecords, type LinkRecord } from './appeal';
import type { Exposure } from './exposure';

export const RECENT_DAYS = 14;
const ENOUGH = { views: 100, clicks: 20, viewsOfLink: 50 };

const UNSEEN: LinkRecord = { views: 0, clicks: 0, looks: 0, averagePosition: 0 };

type Candidate = Block & { isLive: boolean; isGrouped: boolean; record: LinkRecord };

/** A `SortProposal` before it is worded. */
export interface Proposal extends Pick<SortProposal, 'verdict' | 'ids'> {
  explanation: Message;
  links: (Omit<ProposedLink, 'reason'> & { reason: Message })[];
}

export function proposeOrder(blocks: Block[], exposures: Exposure[], now: number): Proposal {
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
  const evidence = { views, clicks, days: RECENT_DAYS };
  const explanations = {
    thin_evidence: msg.sortThinEvidence({ ...evidence, viewsNeeded: ENOUGH.views, clicksNeeded: ENOUGH.clicks }),
    in_order: msg.sortInOrder(evidence),
    reorder: msg.sortReorder(evidence),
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

function whyHeld(link: Candidate): Message | undefined {
  if (!link.isLive || link.kind !== 'link') return msg.heldHidden();
  if (link.isPinned) return msg.heldPinned();
  if (link.isGrouped) return msg.heldInGroup();
  if (link.display === 'featured') return msg.heldFeatured();
  return link.record.views < ENOUGH.viewsOfLink ? msg.heldTooFewViews() : undefined;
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

function explain(link: Candidate, from: number, to: number) {
  const { id, record } = link;
  const { views, clicks, averagePosition } = record;
  const score = 100 * appealOf(record);
  const position = toTenths(averagePosition);
  const isAverage = !Number.isInteger(position);
  const reason = whyHeld(link) ?? msg.sortScore({ clicks, views, position, isAverage, score: toTenths(score) });
  return { id, title: nameOf(link), from, to, views, clicks, score, reason };
}
