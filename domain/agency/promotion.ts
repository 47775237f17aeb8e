import { type Block, parseNewBlock } from '../blocks/block';
import { isRecord } from '../fields';
import { LIMITS } from '../limits';
import { msg } from '../messages/agency.generated';
import { parseMoment, spanOf } from '../page/schedule';
import { invalid, Refusal, withContext } from '../refusal';
import { parseText } from '../text';

export const PROMOTION_POSITIONS = ['top', 'bottom'] as const;
export type PromotionPosition = (typeof PROMOTION_POSITIONS)[number];

export type PromotionState = 'scheduled' | 'running' | 'ended' | 'withdrawn';

/** A promotion as one page last got it, which is the base for the next merge. Without blocks, it is withdrawn. */
export interface Promoted {
  id: string;
  position: PromotionPosition;
  blocks: Block[];
}

export interface PromotionTimes {
  startAt: Date | null;
  endAt: Date | null;
  isWithdrawn?: boolean;
}

export const promotionNotFound = () => new Refusal('missing', 'promotion_not_found', msg.promotionNotFound());

const MAX_NAME_LENGTH = 80;

/** Of a promotion or a workspace. */
export const parseName = (input: string) =>
  parseText(input, { label: msg.labelName(), code: 'name', max: MAX_NAME_LENGTH, required: true });

export function promotionState({ startAt, endAt, isWithdrawn }: PromotionTimes, now: number): PromotionState {
  if (isWithdrawn) return 'withdrawn';
  if (endAt && endAt.getTime() <= now) return 'ended';
  return startAt && startAt.getTime() > now ? 'scheduled' : 'running';
}

/** When its pages next have to change, if ever. */
export function nextChange(times: PromotionTimes, now: number): Date | undefined {
  const state = promotionState(times, now);
  return (state === 'scheduled' ? times.startAt : state === 'running' ? times.endAt : null) ?? undefined;
}

export function parseTimes(startAt: string | null, endAt: string | null, now: number): PromotionTimes {
  const [start = null, end = null] = Object.entries({ startAt, endAt }).map(([name, time]) =>
    time === null ? null : new Date(parseMoment(time, name, 'UTC')),
  );
  if (end && end.getTime() <= Math.max(now, start?.getTime() ?? 0))
    throw invalid('schedule_invalid', msg.promotionEndsEarly());
  return { startAt: start, endAt: end };
}

/** Only the ids that it has given out are kept, so that it can never take over one of a page's own blocks. */
export function parsePromotedBlocks(inputs: unknown[], knownIds: string[], newId: (index: number) => string): Block[] {
  if (inputs.length === 0 || inputs.length > LIMITS.promotedBlocks || !inputs.every(isRecord))
    throw invalid('blocks_invalid', msg.promotionNeedsBlocks({ max: LIMITS.promotedBlocks }));
  const given = inputs.map(({ id }) => id);
  const ids = given.map((id, index) =>
    typeof id === 'string' && knownIds.includes(id) && given.indexOf(id) === index ? id : newId(index),
  );
  return inputs.map((input, index) => {
    const block = withContext(msg.promotedBlockNumber({ position: index + 1 }), () =>
      parseNewBlock({ ...input, id: ids[index] }),
    );
    if (block.kind !== 'link' || block.groupId === null) return block;
    const groupAt = inputs.findIndex(({ id, kind }) => id === block.groupId && kind === 'group');
    if (groupAt < 0) throw invalid('blocks_invalid', msg.promotionGroupMissing());
    return { ...block, groupId: ids[groupAt] ?? null };
  });
}

/**
 * Its end is in each block's schedule too. So it holds to the second, even on a page that it can no longer edit.
 * A group goes with its links anyway, and would pass the end on to any of the page's own in it.
 */
export function endingAt(blocks: Block[], endAt: Date | null, timezone: string): Block[] {
  return blocks.map((block) => {
    if (!endAt || block.kind === 'group' || spanOf(block.scheduling)[1] <= endAt.getTime()) return block;
    return { ...block, scheduling: { timezone, ...block.scheduling, end: endAt.toISOString() } };
  });
}
