import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db, type Filter } from 'mongodb';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { type Role, roleAllows } from '@domain/access/roles';
import { changeTeam, checkRoomInTeam, type Team, type TeamChange } from '@domain/access/team';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/account.generated';
import { pageNotFound } from '@domain/page/decide';
import { Refusal } from '@domain/refusal';
import { announce } from '@projections/announcements/announcements';
import { erasuresIn } from '@projections/erasures';
import { notSignedIn } from '../identity/accounts';
import { inTransaction } from '../platform/database';
import { Mailer } from '../platform/mail/mailer';
import { TEAMS } from '../platform/read-models';
import { storeIn, storesOwnedBy } from '../platform/stores';
import type { ActingMember, Author } from './actor';
import { resetDraftLink } from './draft-links';

/** Kept out of the log, so that it can be checked at once, and erased with the account. */
export interface Membership {
  _id: string;
  pageId: string;
  accountId: string;
  role: Role;
  joinedAt: Date;
}

const idOf = (pageId: string, accountId: string) => `${pageId}/${accountId}`;

/** Writing a document makes transactions that depend on it conflict, so that they run one after the other. */
const LOCK = { $inc: { lock: 1 } };

/** The page's money may still go to them. */
export const OWNER_LEFT: JobType<{ pageId: string }> = { name: 'owner-left', concurrency: 1, backoff: doubling(60) };

/** Who belongs to which page. Nothing is cached, so a change holds from the next request on. */
@Injectable()
export class Memberships {
  private readonly memberships: Collection<Membership & { lock?: number }>;

  constructor(
    private readonly db: Db,
    private readonly mailer: Mailer,
    private readonly jobs: Jobs,
  ) {
    this.memberships = storeIn(db, 'memberships');
  }

  /** Without a page, on the one that the account has been in longest. */
  find(accountId: string, pageId?: string): Promise<Membership | null> {
    if (pageId !== undefined) return this.memberships.findOne({ _id: idOf(pageId, accountId) });
    return this.memberships.findOne({ accountId }, { sort: { joinedAt: 1, _id: 1 } });
  }

  async actorFor(accountId: string, pageId?: string): Promise<ActingMember> {
    const membership = await this.find(accountId, pageId);
    if (!membership) throw pageNotFound();
    return { accountId, pageId: membership.pageId, role: membership.role, origin: 'app' };
  }

  /** Oldest first. */
  list(which: Filter<Membership>, session?: ClientSession): Promise<Membership[]> {
    return this.memberships.find(which, { sort: { joinedAt: 1, _id: 1 }, session }).toArray();
  }

  /** By page, in the order given. With a session, the teams stay as they are until its transaction ends. */
  async teamsOf(pageIds: string[], session?: ClientSession): Promise<Map<string, Team>> {
    const pageId = { $in: pageIds };
    if (session) await this.memberships.updateMany({ pageId, role: 'owner' }, LOCK, { session });
    const teams = new Map(pageIds.map((id) => [id, new Map<string, Role>()]));
    for (const member of await this.list({ pageId }, session))
      teams.get(member.pageId)?.set(member.accountId, member.role);
    return teams;
  }

  async teamOf(pageId: string, session?: ClientSession): Promise<Team> {
    const team = (await this.teamsOf([pageId], session)).get(pageId);
    if (!team?.size) throw pageNotFound();
    return team;
  }

  /** The teams that an account is in, its first page's first. */
  async teamsWith(accountId: string, session?: ClientSession): Promise<Map<string, Team>> {
    const pageIds = (await this.list({ accountId }, session)).map(({ pageId }) => pageId);
    return this.teamsOf(pageIds, session);
  }

  /** Makes an account the owner of a page that is being made. */
  async addFirstOwner(pageId: string, accountId: string, session: ClientSession): Promise<void> {
    // A late repeat of the request that made it must not bring a deleted page back.
    if (await erasuresIn(this.db).findOne({ _id: pageId }, { session })) throw pageNotFound();
    if (await this.memberships.findOne({ pageId }, { session })) return;
    await this.insert({ pageId, accountId, role: 'owner' }, session);
  }

  async add(member: Omit<Membership, '_id' | 'joinedAt'>, session: ClientSession): Promise<void> {
    const team = await this.teamOf(member.pageId, session);
    if (team.has(member.accountId)) throw new Refusal('conflict', 'already_member', msg.alreadyMember());
    checkRoomInTeam(team.size);
    await this.insert(member, session);
  }

  /** Keys go with their member, invitations with their maker's ownership, and the draft's link with anyone's right to edit. */
  change({ pageId, accountId: by }: Pick<Author, 'pageId' | 'accountId'>, change: TeamChange): Promise<void> {
    return inTransaction(this.db, async (session) => {
      const before = await this.teamOf(pageId, session);
      const after = changeTeam(before, change, by);
      for (const accountId of [...before.keys()].filter((id) => before.get(id) !== after.get(id))) {
        const [role, own] = [after.get(accountId), { pageId, accountId }];
        if (role) await this.memberships.updateOne(own, { $set: { role } }, { session });
        else
          for (const name of storesOwnedBy('account', 'page'))
            await storeIn(this.db, name).deleteMany(own, { session });
        await storeIn(this.db, 'invitations').deleteMany(own, { session });
        await this.mailer.cancelAllOf(own, session);
        if (before.get(accountId) === 'owner') await this.noteOwnerLeft(pageId, session);
        if (!role || !roleAllows(role, 'edit')) await resetDraftLink(this.db, pageId, session);
      }
      await this.announce(pageId, session, after.has(change.accountId) ? [] : [change.accountId]);
    });
  }

  noteOwnerLeft(pageId: string, session: ClientSession): Promise<void> {
    return this.jobs.add(OWNER_LEFT, { pageId }, { id: `owner-left.${pageId}`, pageId }, session);
  }

  /** Once the transaction commits, every process tells the page's members, and those who have just left it. */
  async announce(pageId: string, session: ClientSession, leftIds: string[] = []): Promise<void> {
    await announce(this.db, { projector: TEAMS.name, changes: [{ pageId, isPublic: false, leftIds }] }, session);
  }

  private async insert(member: Omit<Membership, '_id' | 'joinedAt'>, session: ClientSession): Promise<void> {
    const { pageId, accountId } = member;
    const accounts = storeIn<{ _id: string; lock?: number }>(this.db, 'accounts');
    const account = await accounts.updateOne({ _id: accountId }, LOCK, { session });
    if (account.matchedCount === 0) throw notSignedIn();
    if ((await this.memberships.countDocuments({ accountId }, { session })) >= LIMITS.pages) {
      throw new Refusal('conflict', 'too_many_pages', msg.tooManyPages({ max: LIMITS.pages }));
    }
    await this.memberships.insertOne({ _id: idOf(pageId, accountId), ...member, joinedAt: new Date() }, { session });
    await this.announce(pageId, session);
  }
}
