import { Injectable } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import type { Actor } from '@backend/access/actor';
import { type Membership, Memberships } from '@backend/access/memberships';
import { Workspaces } from '@backend/access/workspaces';
import { Pictures } from '@backend/pages/pictures/pictures';
import { inTransaction } from '@backend/platform/database';
import { roleAllows } from '@domain/access/roles';
import { checkRole, checkWorkspaceRole } from '@domain/access/team';
import {
  parseName,
  parsePromotedBlocks,
  parseTimes,
  promotionNotFound,
  promotionState,
} from '@domain/agency/promotion';
import { ifGiven } from '@domain/changes';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/agency.generated';
import { msg as pageMsg } from '@domain/messages/page.generated';
import { pageNotFound } from '@domain/page/decide';
import { uploadsOfBlock } from '@domain/page/page-uploads';
import { invalid, Refusal } from '@domain/refusal';
import { erasuresIn } from '@projections/erasures';
import { Placements } from './placements';
import { type Holder, placementsIn, promotionsIn, type StoredPromotion } from './promotion';
import type { PromotionChangesRequest, PromotionRequest } from './promotions.dto';

type Promoter = Pick<Actor, 'accountId' | 'actionId'>;

const isOver = (promotion: StoredPromotion) => /ended|withdrawn/.test(promotionState(promotion, Date.now()));

/** What people ask of promotions. `Placements` carries it out. */
@Injectable()
export class Promotions {
  constructor(
    private readonly db: Db,
    private readonly memberships: Memberships,
    private readonly workspaces: Workspaces,
    private readonly pictures: Pictures,
    private readonly placements: Placements,
  ) {}

  async byId(_id: string, session?: ClientSession): Promise<StoredPromotion> {
    const promotion = await promotionsIn(this.db).findOne({ _id }, { session });
    if (!promotion) throw promotionNotFound();
    return promotion;
  }

  /** A repeat gives the first one. */
  async create(by: Promoter, request: PromotionRequest): Promise<StoredPromotion> {
    const earlier = await promotionsIn(this.db).findOne({ _id: idFor({ ...by, pageId: '' }) });
    // A late repeat must not show it to someone who has left its workspace since.
    if (earlier?.workspaceId)
      checkWorkspaceRole(await this.workspaces.roleOf(by.accountId, earlier.workspaceId), 'edit');
    if (earlier) return earlier;
    const promotion = await this.planNew(by, request);
    await inTransaction(this.db, async (session) => {
      await this.checkHolder(by, promotion, session);
      if (await promotionsIn(this.db).findOne({ _id: promotion._id }, { session })) return;
      await promotionsIn(this.db).insertOne(promotion, { session });
      await this.placements.schedule(promotion, session);
    });
    return promotion;
  }

  update(by: Promoter, id: string, changes: PromotionChangesRequest): Promise<StoredPromotion> {
    return this.change(id, async (before, session) => {
      if (isOver(before)) throw new Refusal('conflict', 'promotion_over', msg.promotionOver());
      const after = await this.plan(by, before, changes);
      if (after.holderId !== before.holderId) await this.checkHolder(by, after, session);
      return after;
    });
  }

  /** Doing it again tries again the pages that it could not be taken off. */
  async withdraw({ accountId }: Promoter, id: string): Promise<void> {
    await this.change(id, async (promotion) => ({
      ...promotion,
      pageIds: await this.withoutDeleted(promotion.pageIds),
      changedBy: accountId,
      isWithdrawn: promotionState(promotion, Date.now()) !== 'ended',
    }));
  }

  /** With its report. Only once every page has been seen to. */
  forget(_id: string): Promise<void> {
    return inTransaction(this.db, async (session) => {
      const isPending = await placementsIn(this.db).findOne(
        { promotionId: _id, dueAt: { $exists: true } },
        { session },
      );
      if (isPending ?? !isOver(await this.byId(_id, session)))
        throw new Refusal('conflict', 'promotion_running', msg.withdrawFirst());
      await promotionsIn(this.db).deleteOne({ _id }, { session });
      await placementsIn(this.db).deleteMany({ promotionId: _id }, { session });
    });
  }

  /** Checks a request, and stores nothing. */
  async planNew(by: Promoter, request: PromotionRequest): Promise<StoredPromotion> {
    const blank = { name: '', pageIds: [], blocks: [], blockIds: [], startAt: null, endAt: null };
    const own = await this.membershipsOn(parsePageIds(request.pageIds), by);
    if (!own[0]) throw pageNotFound();
    if (!own.some(({ role }) => roleAllows(role, 'edit'))) checkRole(own[0].role, 'edit');
    const made = { _id: idFor({ ...by, pageId: '' }), changedBy: by.accountId, createdAt: new Date() };
    return this.plan(by, { ...blank, ...made, holderId: by.accountId, position: 'top' }, request);
  }

  /** The same for a change. */
  async plan(by: Promoter, before: StoredPromotion, changes: PromotionChangesRequest): Promise<StoredPromotion> {
    const { startAt = before.startAt?.toISOString() ?? null, endAt = before.endAt?.toISOString() ?? null } = changes;
    // From the action, so that a repeated request gives its new blocks the same ids.
    const newId = (index: number) => idFor({ ...by, pageId: before._id }, index);
    const blocks = ifGiven(changes.blocks, (inputs) => parsePromotedBlocks(inputs, before.blockIds, newId));
    const after = {
      ...before,
      name: ifGiven(changes.name, parseName) ?? before.name,
      pageIds: await this.withoutDeleted(ifGiven(changes.pageIds, parsePageIds) ?? before.pageIds),
      position: changes.position ?? before.position,
      ...parseTimes(startAt, endAt, Date.now()),
      blocks: blocks ?? before.blocks,
      blockIds: [...new Set([...before.blockIds, ...(blocks ?? []).map(({ id }) => id)])],
      changedBy: by.accountId,
    };
    await this.keepUploads(by, before, after);
    if (after.workspaceId) return after;
    const own = await this.membershipsOn(after.pageIds, by);
    return own.length === after.pageIds.length ? { ...after, ...sharedHolderOf(own) } : after;
  }

  private change(
    _id: string,
    changed: (promotion: StoredPromotion, session: ClientSession) => Promise<StoredPromotion>,
  ): Promise<StoredPromotion> {
    return inTransaction(this.db, async (session) => {
      const after = await changed(await this.byId(_id, session), session);
      await promotionsIn(this.db).replaceOne({ _id }, after, { session });
      await this.placements.schedule(after, session);
      return after;
    });
  }

  /** Nothing may be stored under a deleted page's id again. */
  private async withoutDeleted(pageIds: string[]): Promise<string[]> {
    const deleted = await erasuresIn(this.db).distinct('_id', { _id: { $in: pageIds } });
    return pageIds.filter((id) => !deleted.includes(id));
  }

  private membershipsOn(pageIds: string[], { accountId }: Promoter): Promise<Membership[]> {
    return this.memberships.list({ accountId, pageId: { $in: pageIds } });
  }

  /** Under its lock: that she may give it this promotion, and that it has room. */
  private async checkHolder(by: Promoter, { _id, holderId, workspaceId }: StoredPromotion, session: ClientSession) {
    if (workspaceId) await this.workspaces.recheck({ ...by, workspaceId }, 'edit', session);
    else await this.memberships.lockAccount(holderId, session);
    const others = await promotionsIn(this.db).countDocuments({ holderId, _id: { $ne: _id } }, { session });
    if (others >= LIMITS.promotions)
      throw new Refusal('conflict', 'too_many_promotions', msg.tooManyPromotions({ max: LIMITS.promotions }));
  }

  /** A new upload must be of a page that she may edit. It is marked as used, or it would expire before the start. */
  private async keepUploads({ accountId }: Promoter, before: StoredPromotion, after: StoredPromotion): Promise<void> {
    const known = before.blocks.flatMap(uploadsOfBlock).map(([id]) => id);
    for (const [id, type] of after.blocks.flatMap(uploadsOfBlock)) {
      if (!id || known.includes(id)) continue;
      const pageId = (await this.pictures.fileOf(id))?.metadata.pageId;
      const member = pageId && (await this.memberships.find(accountId, pageId));
      if (!member || !roleAllows(member.role, 'edit'))
        throw new Refusal('missing', `${type}_not_found`, pageMsg.uploadNotFound({ type }));
      await this.pictures.checkOwned(member.pageId, [id], type, 0);
    }
  }
}

/** A promotion passes to a workspace once its maker edits all of its pages there, so that it outlasts her leaving. */
function sharedHolderOf(own: Membership[]): Holder | undefined {
  const { workspaceId, workspaceRole = 'analyst' } = own[0] ?? {};
  const isShared = roleAllows(workspaceRole, 'edit') && own.every((member) => member.workspaceId === workspaceId);
  return workspaceId && isShared ? { holderId: workspaceId, workspaceId } : undefined;
}

function parsePageIds(ids: string[]): string[] {
  if (ids.length === 0 || ids.length > LIMITS.pages || ids.some((id) => !/^[\w-]{1,64}$/.test(id)))
    throw invalid('pages_invalid', msg.choosePages({ max: LIMITS.pages }));
  return [...new Set(ids)];
}
