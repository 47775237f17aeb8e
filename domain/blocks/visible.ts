import { dayAt, stateAt, type Schedule } from '../page/schedule';
import { NO_PAYMENTS, type Payments } from '../payments/payments';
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
  /** Without them, nothing that takes money shows. */
  payments?: Payments;
}

export const lacksPayments = (block: Pick<Block, 'kind'>, payments: Payments) =>
  kindOf(block).canBePaid?.(payments) === false;

/** Gives the function that cuts a block down to what visitors get of it. */
export function shownPartAt({ payments = NO_PAYMENTS }: Pick<Timed, 'payments'>, now: number) {
  const when = { now, today: dayAt(now, LAST_TIME_ZONE) };
  return (block: Block) => {
    if (lacksPayments(block, payments)) return undefined;
    const kind = kindOf(block);
    return kind.shownAt ? kind.shownAt(block, when) : block;
  };
}

export function shownBlocks(page: Timed, now: number): Block[] {
  const shownPart = shownPartAt(page, now);
  return blocksThat(page.blocks, (block) => isShowing(block, now)).flatMap((block) => shownPart(block) ?? []);
}

/** Every schedule that changes what these blocks show, the ends of their dates included. */
export function schedulesOf({ blocks }: Timed): Schedule[] {
  return blocks
    .filter(({ isActive }) => isActive)
    .flatMap((block) => [
      ...(block.scheduling ? [block.scheduling] : []),
      ...(kindOf(block).turningPoints?.(block) ?? []),
    ]);
}
