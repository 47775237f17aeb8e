import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type ClientSession, Db } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { Accounts } from '@backend/identity/accounts';
import { ChangePage } from '@backend/pages/change-page';
import { Pictures } from '@backend/pages/pictures/pictures';
import { doubling, type JobType, newJob } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { type Permission, roleAllows } from '@domain/access/roles';
import { endingAt, nextChange, promotionState } from '@domain/agency/promotion';
import type { Block } from '@domain/blocks/block';
import { msg } from '@domain/messages/agency.generated';
import { replacingUploadsOf, uploadsOfBlock } from '@domain/page/page-uploads';
import { Refusal } from '@domain/refusal';
import { type Holder, isShowing, type Placement, placementsIn, promotionsIn, type StoredPromotion } from './promotion';

/** Few at once, which leaves the processor to visitors. */
const PLACE: JobType<{ id: string }> = { name: 'place-promotion', concurrency: 4, backoff: doubling(300) };
const RESUME_EVERY_MS = 60_000;

const jobIdOf = (placementId: string) => `${PLACE.name}.${placementId}`;

const jobFor = ({ _id, holderId, pageId, dueAt }: Omit<Placement, 'promotionId'>) =>
  newJob(PLACE, { id: _id }, { id: jobIdOf(_id), groupKey: holderId, pageId, dueAt });

export const notYoursAnyMore = ({ workspaceId }: Holder) =>
  new Refusal('missing', 'page_not_found', workspaceId ? msg.pageNotInWorkspace() : msg.pageNotYours());

/**
 * Brings each page into line with its promotion, by a job of its own. The page itself remembers what it was last
 * given, so a job that runs twice, or after a restore, does no harm.
 */
@Injectable()
export class Placements {
  constructor(
    private readonly db: Db,
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly pictures: Pictures,
    private readonly jobs: Jobs,
  ) {
    jobs.handle(PLACE, ({ id }) => this.bringIntoLine(id));
    jobs.every('resume-promotions', RESUME_EVERY_MS, () => this.resume());
  }

  /** After any change to a promotion, in its transaction. Pages that it has dropped get a job too. */
  async schedule({ _id: promotionId, holderId, workspaceId, pageIds }: StoredPromotion, session: ClientSession) {
    const [placements, dueAt] = [placementsIn(this.db), new Date()];
    const added = pageIds.map((pageId) => ({
      updateOne: {
        filter: { _id: `${promotionId}/${pageId}` },
        update: { $setOnInsert: { promotionId, pageId, holderId, workspaceId } },
        upsert: true,
      },
    }));
    await placements.bulkWrite([...added, { updateMany: { filter: { promotionId }, update: { $set: { dueAt } } } }], {
      session,
    });
    await this.jobs.addAll((await placements.find({ promotionId }, { session }).toArray()).map(jobFor), session);
  }

  /** Those of the pages that the promotion's holder has that permission on. */
  async allowedPages(
    { holderId, workspaceId }: Holder,
    pageIds: string[],
    permission: Permission,
  ): Promise<Set<string>> {
    const pageId = { $in: pageIds };
    const members = await this.memberships.list(
      workspaceId ? { pageId, workspaceId } : { pageId, accountId: holderId },
    );
    return new Set(members.filter(({ role }) => roleAllows(role, permission)).map((member) => member.pageId));
  }

  /** Gives the time of the next change. */
  private async bringIntoLine(_id: string): Promise<Date | void> {
    const placement = await placementsIn(this.db).findOne({ _id });
    const promotion = placement && (await promotionsIn(this.db).findOne({ _id: placement.promotionId }));
    if (!promotion) return;

    const now = Date.now();
    const isChosen = promotion.pageIds.includes(placement.pageId);
    const isWanted = isChosen && promotionState(promotion, now) === 'running';
    const dueAt = isChosen ? nextChange(promotion, now) : undefined;
    const outcome = await this.place(promotion, placement, isWanted).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.kind === 'unavailable') throw error;
      const matters = isWanted || isShowing(placement) || dueAt !== undefined;
      return { problem: matters ? { code: error.code, reason: error.reason } : undefined };
    });
    await placementsIn(this.db).replaceOne({ _id }, { ...placement, dueAt, problem: undefined, ...outcome });

    // The job of a later change may have overtaken this one, which would then have put the older version back.
    const isOutdated = !(await promotionsIn(this.db).findOne({ _id: promotion._id, revision: promotion.revision }));
    return isOutdated ? this.bringIntoLine(_id) : dueAt;
  }

  private async place(
    promotion: StoredPromotion,
    placement: Placement,
    isWanted: boolean,
  ): Promise<Partial<Placement>> {
    const [{ _id: id, name, position, changedBy: accountId, endAt }, { pageId }] = [promotion, placement];
    if (!(await this.allowedPages(promotion, [pageId], 'edit')).has(pageId)) throw notYoursAnyMore(promotion);
    if (isWanted && (await this.accounts.byId(accountId))?.isBlocked)
      throw new Refusal('forbidden', 'account_blocked', msg.promoterBlocked());

    const blocks = isWanted ? endingAt(await this.withCopies(promotion.blocks, pageId), endAt) : [];
    const before = new Date();
    const { username } = await this.commands.execute(
      new ChangePage(
        { pageId, accountId, origin: 'promotion' },
        { type: 'Promote', name, promotion: { id, position, blocks } },
      ),
    );
    if (isWanted) return { username, shownFrom: placement.shownFrom ?? before, shownUntil: undefined };
    const shownUntil = endAt && endAt < before ? endAt : new Date();
    return { username, ...(isShowing(placement) && { shownUntil }) };
  }

  private async withCopies(blocks: Block[], pageId: string): Promise<Block[]> {
    const ids = new Set(blocks.flatMap(uploadsOfBlock).flatMap(([id]) => id ?? []));
    const copies = await this.pictures.copyAll(ids, pageId);
    if (copies.size < ids.size) throw new Refusal('missing', 'picture_not_found', msg.promotionUploadGone());
    return blocks.map((block) => replacingUploadsOf(block, (id) => copies.get(id) ?? null));
  }

  /** A backup holds no jobs, so a restore leaves placements without one. */
  private async resume(): Promise<void> {
    const due = await placementsIn(this.db)
      .find({ dueAt: { $lte: new Date(Date.now() + 2 * RESUME_EVERY_MS) } })
      .toArray();
    const waiting = new Set((await this.jobs.find(due.map(({ _id }) => jobIdOf(_id)))).map(({ _id }) => _id));
    await this.jobs.addAll(due.filter(({ _id }) => !waiting.has(jobIdOf(_id))).map(jobFor));
  }
}
