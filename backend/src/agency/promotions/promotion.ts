import type { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { PromotionPosition, PromotionTimes } from '@domain/agency/promotion';
import type { Block } from '@domain/blocks/block';
import type { Message } from '@domain/messages/message';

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
  shownFrom?: Date;
  shownUntil?: Date;
  problem?: { code: string; reason: Message };
}

export const promotionsIn = (db: Db) => storeIn<StoredPromotion>(db, 'promotions');
export const placementsIn = (db: Db) => storeIn<Placement>(db, 'placements');

export const isShowing = ({ shownFrom, shownUntil }: Placement) => shownFrom !== undefined && !shownUntil;

export const placementsOf = (db: Db, promotionId: string) => placementsIn(db).find({ promotionId }).toArray();
