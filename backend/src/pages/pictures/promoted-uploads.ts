import type { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import { promotionState, type PromotionTimes } from '@domain/agency/promotion';
import type { Block } from '@domain/blocks/block';
import { uploadsOfBlock } from '@domain/page/page-uploads';

// The parts of `agency/`'s documents that are read here, as this folder may not import from there.
type Promotion = PromotionTimes & { _id: string; pageIds: string[]; blocks: Block[] };
type Placement = { promotionId: string; copies?: Record<string, string> };

/** What promotions that have not ended need of a page: its copies, and the originals that its team may have given. */
export async function promotedUploads(db: Db, pageId: string): Promise<string[]> {
  const accountIds = await storeIn(db, 'memberships').distinct('accountId', { pageId });
  const workspaceIds = await storeIn(db, 'workspaceMembers').distinct('workspaceId', {
    accountId: { $in: accountIds },
  });
  // One with a problem, such as a page that has left, takes new copies if it is ever tried again.
  const placements = await storeIn<Placement>(db, 'placements').find({ pageId, problem: null }).toArray();
  const promotions = await storeIn<Promotion>(db, 'promotions')
    .find({
      $or: [
        { holderId: { $in: [accountIds, workspaceIds].flat() } },
        { _id: { $in: placements.map(({ promotionId }) => promotionId) } },
      ],
    })
    .toArray();
  return promotions
    .filter((promotion) => ['scheduled', 'running'].includes(promotionState(promotion, Date.now())))
    .flatMap(({ _id, pageIds, blocks }) => {
      const placement = pageIds.includes(pageId)
        ? placements.find(({ promotionId }) => promotionId === _id)
        : undefined;
      const originals = blocks.flatMap(uploadsOfBlock).flatMap(([id]) => id ?? []);
      return [...originals, ...Object.values(placement?.copies ?? {})];
    });
}
