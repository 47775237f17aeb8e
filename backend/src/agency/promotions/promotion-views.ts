import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import pLimit from 'p-limit';
import { Workspaces } from '@backend/access/workspaces';
import { refuseNewlyBanned } from '@backend/pages/banned-hosts';
import { DomainBook } from '@backend/pages/domain-book';
import { PageReader } from '@backend/pages/page-reader';
import { roleAllows } from '@domain/access/roles';
import { promotionState } from '@domain/agency/promotion';
import type { Promotion, PromotionPage, PromotionPreview } from '@domain/api/promotions';
import { msg } from '@domain/messages/agency.generated';
import { word } from '@domain/messages/message';
import { decide } from '@domain/page/decide';
import { evolveAll } from '@domain/page/page';
import { toPageView } from '@domain/page/page-view';
import { groupBy } from '@projections/support/group-by';
import { problemFrom } from '../page-problem';
import { notYoursAnyMore, Placements } from './placements';
import {
  isPlaced,
  isShowing,
  type Placement,
  placementsIn,
  placementsOf,
  promotionsIn,
  type StoredPromotion,
} from './promotion';
import { PromotionReports } from './promotion-reports';

/** Promotions as their people see them, and as their pages would. */
@Injectable()
export class PromotionViews {
  constructor(
    private readonly db: Db,
    private readonly workspaces: Workspaces,
    private readonly reader: PageReader,
    private readonly domains: DomainBook,
    private readonly placements: Placements,
    private readonly reports: PromotionReports,
  ) {}

  /** Newest first. */
  async list(accountId: string, language: string): Promise<Promotion[]> {
    const workspaces = await this.workspaces.listFor(accountId);
    const holderId = { $in: [accountId, ...workspaces.map(({ id }) => id)] };
    const promotions = await promotionsIn(this.db).find({ holderId }).sort('createdAt', -1).toArray();
    const promotionId = { $in: promotions.map(({ _id }) => _id) };
    const placements = groupBy(await placementsIn(this.db).find({ promotionId }).toArray(), (each) => each.promotionId);
    return pLimit(4).map(promotions, async (promotion) => {
      const role = workspaces.find(({ id }) => id === promotion.workspaceId)?.role ?? 'owner';
      return {
        ...(await this.toView(promotion, placements.get(promotion._id) ?? [], language)),
        mayEdit: roleAllows(role, 'edit'),
      };
    });
  }

  /** For someone who has just changed it. */
  async of(promotion: StoredPromotion, language: string): Promise<Promotion> {
    return { ...(await this.toView(promotion, await placementsOf(this.db, promotion._id), language)), mayEdit: true };
  }

  /** Decides the change on each page, and appends nothing. */
  async preview(promotion: StoredPromotion, language: string): Promise<PromotionPreview> {
    const { _id: id, name, position, blocks, pageIds } = promotion;
    const allowed = await this.placements.allowedPages(promotion, pageIds, 'edit');
    const promoted = async (pageId: string) => {
      if (!allowed.has(pageId)) throw notYoursAnyMore(promotion);
      const before = await this.reader.current(pageId);
      const events = decide(before, { type: 'Promote', name, promotion: { id, position, blocks } }, Date.now());
      const after = evolveAll(before, events, before.updatedAt);
      await refuseNewlyBanned(this.db, before, after);
      return after;
    };

    const problems = (await pLimit(4).map(pageIds, (pageId) => problemFrom(pageId, language, promoted))).flat();
    const shownId = pageIds.find((each) => !problems.some(({ pageId }) => pageId === each));
    const page = shownId ? toPageView(shownId, await promoted(shownId), this.domains.addressOf(shownId)) : null;
    return { page, problems, workspaceId: promotion.workspaceId ?? null };
  }

  private async toView(
    promotion: StoredPromotion,
    placements: Placement[],
    language: string,
  ): Promise<Omit<Promotion, 'mayEdit'>> {
    const { _id: id, name, blocks, position, pageIds, workspaceId = null } = promotion;
    const listed = placements.filter((placement) => pageIds.includes(placement.pageId) || isPlaced(placement));
    return {
      id,
      name,
      state: promotionState(promotion, Date.now()),
      blocks,
      position,
      startAt: promotion.startAt?.toISOString() ?? null,
      endAt: promotion.endAt?.toISOString() ?? null,
      workspaceId,
      pageIds,
      pages: listed.map((placement) => toPage(placement, language)),
      reportUrl: await this.reports.urlOf(promotion),
      createdAt: promotion.createdAt.toISOString(),
    };
  }
}

function toPage(placement: Placement, language: string): PromotionPage {
  const { pageId, username = '', dueAt, problem } = placement;
  if (dueAt && dueAt <= new Date()) return { pageId, username, state: 'pending' };
  if (!problem) return { pageId, username, state: isShowing(placement) ? 'showing' : 'off' };
  const reason = isPlaced(placement) ? msg.stillOnPage({ reason: problem.reason }) : problem.reason;
  return { pageId, username, state: 'failed', problem: { code: problem.code, message: word(reason, language) } };
}
