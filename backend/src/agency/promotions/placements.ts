import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type ClientSession, Db } from 'mongodb';
import { Memberships } from '@backend/access/memberships';
import { Workspaces } from '@backend/access/workspaces';
import { Accounts } from '@backend/identity/accounts';
import { ChangePage } from '@backend/pages/change-page';
import { PageReader } from '@backend/pages/page-reader';
import { Pictures } from '@backend/pages/pictures/pictures';
import { inTransaction } from '@backend/platform/database';
import { doubling, type JobType, newJob, type StoredJob } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Reactors } from '@backend/platform/jobs/reactors';
import { type Permission, roleAllows } from '@domain/access/roles';
import { endingAt, nextChange, type PromotionState, promotionState } from '@domain/agency/promotion';
import type { Block } from '@domain/blocks/block';
import type { RecordedEvent } from '@domain/log/event-log';
import { pageIdOf } from '@domain/log/streams';
import { msg } from '@domain/messages/agency.generated';
import { replacingUploadsOf, uploadsOfBlock } from '@domain/page/page-uploads';
import { isFinal, Refusal } from '@domain/refusal';
import { problemFrom } from '../page-problem';
import {
  type Holder,
  isPlaced,
  isShowing,
  type Placement,
  placementsIn,
  promotionsIn,
  spansAfter,
  type StoredPromotion,
} from './promotion';

/** Few at once, which leaves the processor to visitors. */
const PLACE: JobType<{ id: string }> = { name: 'place-promotion', concurrency: 2, backoff: doubling(300) };
/** It carries all that it needs, as its promotion is gone. */
const WITHDRAW: JobType<{ pageId: string; id: string; name: string }> = {
  ...PLACE,
  name: 'withdraw-promotion',
  data: undefined,
};
const RESUME_EVERY_MS = 60_000;

const REVISE = { $inc: { revision: 1 } };
const MAY_BE_ON_PAGE = { $or: [{ shownUntil: { $exists: false } }, { dueAt: { $exists: true } }] };

const jobIdOf = (placementId: string) => `${PLACE.name}.${placementId}`;

const jobFor = ({ _id, holderId, pageId, dueAt }: Omit<Placement, 'promotionId'>) =>
  newJob(PLACE, { id: _id }, { id: jobIdOf(_id), groupKey: holderId, pageId, dueAt });

/** For holders that are about to lose their say: the jobs that take their promotions off those of `pageIds` that may have them. */
export async function withdrawals(
  db: Db,
  holderIds: string[],
  pageIds: string[],
  session: ClientSession,
): Promise<StoredJob[]> {
  const holderId = { $in: holderIds };
  const promotions = await promotionsIn(db).find({ holderId }, { session }).toArray();
  const placements = await placementsIn(db)
    .find({ holderId, pageId: { $in: pageIds }, ...MAY_BE_ON_PAGE }, { session })
    .toArray();
  return placements.map(({ _id, pageId, promotionId: id }) => {
    const name = promotions.find((promotion) => promotion._id === id)?.name ?? '';
    return newJob(WITHDRAW, { pageId, id, name }, { id: jobIdOf(_id), pageId });
  });
}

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
    private readonly workspaces: Workspaces,
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
    private readonly jobs: Jobs,
    reactors: Reactors,
  ) {
    jobs.handle(PLACE, ({ id }) => this.bringIntoLine(id));
    jobs.handle(WITHDRAW, ({ pageId, id, name }) => this.takeOff(pageId, { _id: id, name }));
    jobs.every('resume-promotions', RESUME_EVERY_MS, () => this.resume());
    reactors.add((events, session) => this.onPageEvents(events, session));
  }

  /** After any change to a promotion, in its transaction. Pages that it has dropped get a job too. */
  async schedule({ _id: promotionId, holderId, workspaceId, pageIds }: StoredPromotion, session: ClientSession) {
    const [placements, dueAt] = [placementsIn(this.db), new Date()];
    const added = pageIds.map((pageId) => ({
      updateOne: {
        filter: { _id: `${promotionId}/${pageId}` },
        update: { $set: { promotionId, pageId, holderId, workspaceId } },
        upsert: true,
      },
    }));
    const allDue = { updateMany: { filter: { promotionId }, update: { $set: { dueAt }, ...REVISE } } };
    await placements.bulkWrite([...added, allDue], { session });
    await this.jobs.addAll((await placements.find({ promotionId }, { session }).toArray()).map(jobFor), session);
  }

  /** Takes a page out of a workspace, and the workspace's promotions off the page, which nobody could do later. */
  leaveWorkspace(workspaceId: string, pageId: string): Promise<void> {
    return inTransaction(this.db, async (session) => {
      if (!(await this.memberships.list({ pageId, workspaceId }, session)).length) return;
      await this.workspaces.removePage(workspaceId, pageId, session);
      await this.jobs.addAll(await withdrawals(this.db, [workspaceId], [pageId], session), session);
      const { code, reason } = notYoursAnyMore({ holderId: workspaceId, workspaceId });
      await placementsIn(this.db).updateMany(
        { holderId: workspaceId, pageId, ...MAY_BE_ON_PAGE },
        { $min: { shownUntil: new Date() }, $set: { problem: { code, reason } }, $unset: { dueAt: true }, ...REVISE },
        { session },
      );
    });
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

  /** A page's team may delete or hide a promotion's blocks, and bring them back. */
  private async onPageEvents(events: RecordedEvent[], session: ClientSession): Promise<void> {
    const pageIds = events.filter(({ origin }) => origin !== 'promotion').map(({ stream }) => pageIdOf(stream));
    const placed = { pageId: { $in: pageIds }, shownFrom: { $exists: true }, shownUntil: { $exists: false } };
    for (const placement of await placementsIn(this.db).find(placed, { session }).toArray()) {
      const page = (await this.reader.find(placement.pageId))?.page;
      const spans = page && spansAfter(placement, page);
      if (spans && isShowing({ ...placement, spans }) !== isShowing(placement))
        await placementsIn(this.db).updateOne({ _id: placement._id }, { $set: { spans }, ...REVISE }, { session });
    }
  }

  /** Gives the time of the next change. */
  private async bringIntoLine(_id: string): Promise<Date | void> {
    const placement = await placementsIn(this.db).findOne({ _id });
    const promotion = placement && (await promotionsIn(this.db).findOne({ _id: placement.promotionId }));
    if (!promotion) return;

    const now = Date.now();
    const isChosen = promotion.pageIds.includes(placement.pageId);
    const state = isChosen ? promotionState(promotion, now) : 'withdrawn';
    const dueAt = isChosen ? nextChange(promotion, now) : undefined;
    const outcome = await this.place(promotion, placement, state).catch((error: unknown) => {
      if (!isFinal(error)) throw error;
      const matters = state === 'running' || isPlaced(placement) || dueAt !== undefined;
      return { problem: matters ? { code: error.code, reason: error.reason } : undefined };
    });
    const { matchedCount } = await placementsIn(this.db).replaceOne(
      { _id, revision: placement.revision ?? { $exists: false } },
      { ...placement, dueAt, problem: undefined, ...outcome },
    );
    if (matchedCount > 0) return dueAt;

    // A later change or a withdrawal has overtaken this job, which may then have put the older version back.
    const isErased = !(await placementsIn(this.db).findOne({ _id }));
    return isErased ? this.takeOff(placement.pageId, promotion) : this.bringIntoLine(_id);
  }

  private async takeOff(pageId: string, { _id: id, name }: Pick<StoredPromotion, '_id' | 'name'>): Promise<void> {
    const command = { type: 'Promote' as const, name, promotion: { id, position: 'top' as const, blocks: [] } };
    const change = new ChangePage({ pageId, origin: 'promotion' }, command);
    // The page may have been deleted meanwhile.
    await problemFrom(pageId, 'en', () => this.commands.execute(change));
  }

  private async place(
    promotion: StoredPromotion,
    placement: Placement,
    state: PromotionState,
  ): Promise<Partial<Placement>> {
    const [{ _id: id, name, position, changedBy: accountId, endAt }, { pageId }] = [promotion, placement];
    const isWanted = state === 'running';
    if (!(await this.allowedPages(placement, [pageId], 'edit')).has(pageId)) {
      // If the page has left, this job may have replaced or outlasted the one that was to take the promotion off.
      if (placement.shownUntil) await this.takeOff(pageId, promotion);
      throw notYoursAnyMore(placement);
    }
    if (isWanted && (await this.accounts.byId(accountId))?.isBlocked)
      throw new Refusal('forbidden', 'account_blocked', msg.promoterBlocked());

    const copies =
      isWanted || state === 'scheduled' ? await this.copiesFor(promotion.blocks, placement) : placement.copies;
    const own = promotion.blocks.map((block) => replacingUploadsOf(block, (upload) => copies?.[upload] ?? null));
    const blocks = isWanted ? endingAt(own, endAt, (await this.reader.current(pageId)).timeZone) : [];
    const before = new Date();
    const { username } = await this.commands.execute(
      new ChangePage(
        { pageId, accountId, origin: 'promotion' },
        { type: 'Promote', name, promotion: { id, position, blocks } },
      ),
    );
    if (isWanted) {
      const spans = spansAfter(placement, await this.reader.current(pageId));
      return { username, copies, spans, shownFrom: placement.shownFrom ?? before, shownUntil: undefined };
    }
    const shownUntil = endAt && endAt < before ? endAt : new Date();
    return { username, copies, ...(isPlaced(placement) && { shownUntil }) };
  }

  private async copiesFor(blocks: Block[], placement: Placement): Promise<Record<string, string>> {
    const { pageId, copies: known = {} } = placement;
    const copies: Record<string, string> = {};
    for (const [id, type] of blocks.flatMap(uploadsOfBlock)) {
      if (!id) continue;
      const kept = known[id] && (await this.pictures.fileOf(known[id])) ? known[id] : undefined;
      const copy = kept ?? (await this.newCopy(id, placement));
      // Marked as used, or it would expire in a day.
      await this.pictures.checkOwned(pageId, [copy], type, 0);
      copies[id] = copy;
    }
    return copies;
  }

  /** The original goes with the page that it was uploaded on, so another page's copy will do. */
  private async newCopy(id: string, { promotionId, pageId }: Placement): Promise<string> {
    const copyOf = async (source: string) => (await this.pictures.copyAll([source], pageId)).get(source);
    const ofOriginal = await copyOf(id);
    if (ofOriginal) return ofOriginal;
    for (const other of (await placementsIn(this.db).distinct(`copies.${id}`, { promotionId })) as string[]) {
      const copy = await copyOf(other);
      if (copy) return copy;
    }
    throw new Refusal('missing', 'picture_not_found', msg.promotionUploadGone());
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
