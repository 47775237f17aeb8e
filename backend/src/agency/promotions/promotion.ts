import type { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { PromotionPosition, PromotionTimes } from '@domain/agency/promotion';
import type { Block } from '@domain/blocks/block';
import { blocksThat } from '@domain/blocks/visible';
import type { Message } from '@domain/messages/message';
import type { Page } from '@domain/page/state';

export interface Holder {
  /** Its workspace, or else its maker's account. It is erased with that. */
  holderId: string;
  workspaceId?: string;
}

export interface StoredPromotion extends Holder, PromotionTimes {
  _id: string;
  name: string;
  pageIds: string[];
  /** Their uploads are those of whichever page they were made on. Each page gets copies. */
  blocks: Block[];
  position: PromotionPosition;
  /** Of every block that it has ever had, for its report. */
  blockIds: string[];
  /** The account that its pages' History names. */
  changedBy: string;
  /** The client's link. It opens only while whoever made it may read the promotion. */
  share?: { key: string; accountId: string };
  createdAt: Date;
}

interface Span {
  from: Date;
  to?: Date;
}

/** A dropped page keeps the holder that it had, as a workspace that takes the promotion over may have no say there. */
export interface Placement extends Holder {
  _id: string;
  promotionId: string;
  pageId: string;
  /** Goes up with each change that is not its job's own, so that the job can tell that it was overtaken. */
  revision?: number;
  /** As it was when the page last took a change. */
  username?: string;
  /** When the page next has to change. A job is waiting for that. */
  dueAt?: Date;
  /** The page's own copy of each upload. They are made before the start, as the original may not last until then. */
  copies?: Record<string, string>;
  /** When the page was first given the promotion, and when that was last taken back. */
  shownFrom?: Date;
  shownUntil?: Date;
  /** When it showed in between, as it may have been put off, left out or deleted there. Read it with `spansAfter`. */
  spans?: Span[];
  problem?: { code: string; reason: Message };
}

export const promotionsIn = (db: Db) => storeIn<StoredPromotion>(db, 'promotions');
export const placementsIn = (db: Db) => storeIn<Placement>(db, 'placements');

export const isPlaced = ({ shownFrom, shownUntil }: Placement) => shownFrom !== undefined && !shownUntil;

const spansOf = ({ spans, shownFrom, shownUntil }: Placement): Span[] =>
  (spans ?? (shownFrom ? [{ from: shownFrom }] : [])).map(({ from, to = shownUntil }: Span) => ({ from, to }));

export const isShowing = (placement: Placement) => spansOf(placement).some(({ to }) => !to);

/** Each costs the report a pass over the page's traffic. Past this many, the last one goes on instead. */
const MAX_SPANS = 50;

/** Begins or ends a span at the page's latest change, if that has shown or hidden the promotion. */
export function spansAfter(placement: Placement, { promotions, blocks, updatedAt }: Page): Span[] {
  const given = promotions.find(({ id }) => id === placement.promotionId)?.blocks ?? [];
  const shows = blocksThat(blocks.items, ({ isActive }) => isActive).some(({ id }) =>
    given.some((block) => block.id === id),
  );
  const [spans, at] = [spansOf(placement), new Date(updatedAt)];
  if (shows === isShowing(placement)) return spans;
  if (!shows) return spans.map(({ from, to = at }) => ({ from, to }));
  return [...spans.slice(0, MAX_SPANS - 1), { from: spans[MAX_SPANS - 1]?.from ?? at }];
}

export const placementsOf = (db: Db, promotionId: string) => placementsIn(db).find({ promotionId }).toArray();
