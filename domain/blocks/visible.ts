import { dayAt, stateAt, type Schedule } from '../page/schedule';
import { kindOf, type Block } from './block';
import { LAST_TIME_ZONE } from './kinds/dates';
import type { LinkBlock } from './kinds/link';
import { nest } from './nesting';

// The one rule for what visitors see at a moment. Whatever shows, counts or ranks blocks starts here.

const isShowing = ({ isActive, scheduling }: Pick<Block, 'isActive' | 'scheduling'>, now: number) =>
  isActive && stateAt(scheduling, now) === 'showing';

/** In page order. A link goes with its group, and a group without links is left out. */
export function blocksThat<Item extends Block>(blocks: Item[], passes: (block: Item) => boolean): Item[] {
  const { top, members } = nest(blocks);
  const passing: Item[] = [];
  for (const block of top.filter(passes)) {
    const links = members.get(block.id)?.filter(passes);
    if (!links) passing.push(block);
    else if (links.length > 0) passing.push(block, ...links);
  }
  return passing;
}

export const liveLinks = <Item extends Block>(blocks: Item[], now: number) =>
  blocksThat(blocks, (block) => isShowing(block, now)).filter(
    (block): block is Item & LinkBlock => block.kind === 'link',
  );

export interface Timed {
  blocks: Block[];
}

export function shownBlocks({ blocks }: Timed, now: number): Block[] {
  const today = dayAt(now, LAST_TIME_ZONE);
  return blocksThat(blocks, (block) => isShowing(block, now)).flatMap((block) => {
    const kind = kindOf(block);
    return kind.shownOn ? (kind.shownOn(block, today) ?? []) : block;
  });
}

/** Every schedule that changes what these blocks show, the ends of their dates included. */
export function schedulesOf({ blocks }: Timed): Schedule[] {
  return blocks
    .filter(({ isActive }) => isActive)
    .flatMap((block) => [
      ...(block.scheduling ? [block.scheduling] : []),
      ...(kindOf(block).lastDays?.(block) ?? []).map((end) => ({ end, timezone: LAST_TIME_ZONE })),
    ]);
}
