import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db, type Filter } from 'mongodb';
import { doubling, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { higherRole, type Permission, type Role, roleAllows } from '@domain/access/roles';
import { changeTeam, checkRole, checkRoomInTeam, type Team, type TeamChange } from '@domain/access/team';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/account.generated';
import { msg as agencyMsg } from '@domain/messages/agency.generated';
import { pageNotFound } from '@domain/page/decide';
import { Refusal } from '@domain/refusal';
import { announce } from '@projections/announcements/announcements';
import { erasuresIn } from '@projections/erasures';
import { notSignedIn } from '../identity/accounts';
import { inTransaction } from '../platform/database';
import { newJob } from '../platform/jobs/job';
import { Mailer } from '../platform/mail/mailer';
import { TEAMS } from '../platform/read-models';
import { storeIn, storesOwnedBy } from '../platform/stores';
import type { ActingMember, Author } from './actor';
import { deleteInvitations } from './delete-invitations';
import { resetDraftLinks } from './draft-links';

/** Kept out of the log, so that it can be checked at once, and erased with the account. */
interface StoredMembership {
  _id: string;
  pageId: string;
  accountId: string;
  /** In the page's own team. At least one of the two roles is there. */
  role?: Role;
  /** A copy of the role in the page's workspace, so that one read decides a request. */
  workspaceRole?: Role;
  /** Goes with `workspaceRole`. A page is in the workspace that its memberships name. */
  workspaceId?: string;
  joinedAt: Date;
}

export interface Membership extends StoredMembership {
  /** The higher of the two. */
  role: Role;
  ownRole?: Role;
}

type NewMember = Pick<Membership, 'pageId' | 'accountId' | 'role'>;

/** A new role, or none: in the pages' own teams, or in their workspace. */
interface Grant {
  role: Role | undefined;
  workspaceId?: string;
}

const withRole = (stored: StoredMembership): Membership => ({
  ...stored,
  role: higherRole(stored.role, stored.workspaceRole) as Role,
  ownRole: stored.role,
});

export const ownTeamOf = (members: Membership[]): Team =>
  new Map(members.flatMap(({ accountId, ownRole }) => (ownRole ? [[accountId, ownRole]] : [])));

export const workspaceIdOf = (members: Membership[]) => members.find((member) => member.workspaceId)?.workspaceId;

const pageIdsOf = (members: Membership[]) => members.map(({ pageId }) => pageId);

const idOf = (pageId: string, accountId: string) => `${pageId}/${accountId}`;

/** Writing a document makes transactions that depend on it conflict, so that they run one after the other. */
export const LOCK = { $inc: { lock: 1 } };

/** The page's money may still go to them, and the owners who remain may all be blocked. */
export const OWNER_LEFT: JobType<{ pageId: string }> = { name: 'owner-left', concurrency: 1, backoff: doubling(60) };

/** Who belongs to which page. Nothing is cached, so a change holds from the next request on. */
@Injectable()
export class Memberships {
  private readonly memberships: Collection<StoredMembership & { lock?: number }>;

  constructor(
    private readonly db: Db,
    private readonly mailer: Mailer,
    private readonly jobs: Jobs,
  ) {
    this.memberships = storeIn(db, 'memberships');
  }

  /** Without a page, on the one that the account has been in longest. */
  async find(accountId: string, pageId?: string): Promise<Membership | null> {
    const stored = await (pageId === undefined
      ? this.memberships.findOne({ accountId }, { sort: { joinedAt: 1, _id: 1 } })
      : this.memberships.findOne({ _id: idOf(pageId, accountId) }));
    return stored && withRole(stored);
  }

  async actorFor(accountId: string, pageId?: string): Promise<ActingMember> {
    const membership = await this.find(accountId, pageId);
    if (!membership) throw pageNotFound();
    return { accountId, pageId: membership.pageId, role: membership.role, origin: 'app' };
  }

  /** Oldest first. A filter's `role` is the one in the page's own team. */
  list(which: Filter<StoredMembership>, session?: ClientSession): Promise<Membership[]> {
    return this.memberships
      .find(which, { sort: { joinedAt: 1, _id: 1 }, session })
      .map(withRole)
      .toArray();
  }

  /** By page, in the order given. With a session, they stay as they are until its transaction ends. */
  async membersOf(pageIds: string[], session?: ClientSession): Promise<Map<string, Membership[]>> {
    const pageId = { $in: pageIds };
    if (session) await this.memberships.updateMany({ pageId, role: 'owner' }, LOCK, { session });
    const members = new Map(pageIds.map((id): [string, Membership[]] => [id, []]));
    for (const member of await this.list({ pageId }, session)) members.get(member.pageId)?.push(member);
    return members;
  }

  /** The same for the pages that an account is on, its first page first. */
  async membersWith(accountId: string, session?: ClientSession): Promise<Map<string, Membership[]>> {
    return this.membersOf(pageIdsOf(await this.list({ accountId }, session)), session);
  }

  async membersOfPage(pageId: string, session?: ClientSession): Promise<Membership[]> {
    const members = (await this.membersOf([pageId], session)).get(pageId);
    if (!members?.length) throw pageNotFound();
    return members;
  }

  /** The page's own team, without its workspace's people. */
  async teamOf(pageId: string, session?: ClientSession): Promise<Team> {
    return ownTeamOf(await this.membersOfPage(pageId, session));
  }

  /** Checks again, under the team's lock, so that nothing is made in the name of someone who is being removed. */
  async recheck(
    { pageId, accountId }: Omit<NewMember, 'role'>,
    permission: Permission,
    session: ClientSession,
  ): Promise<void> {
    const members = await this.membersOfPage(pageId, session);
    checkRole(members.find((member) => member.accountId === accountId)?.role, permission);
  }

  /** Makes an account the owner of a page that is being made. */
  async addFirstOwner(pageId: string, accountId: string, session: ClientSession): Promise<void> {
    // A late repeat of the request that made it must not bring a deleted page back.
    if (await erasuresIn(this.db).findOne({ _id: pageId }, { session })) throw pageNotFound();
    if (await this.memberships.findOne({ pageId }, { session })) return;
    await this.insert({ pageId, accountId, role: 'owner' }, session);
  }

  async add(member: NewMember, session: ClientSession): Promise<void> {
    const team = await this.teamOf(member.pageId, session);
    if (team.has(member.accountId)) throw new Refusal('conflict', 'already_member', msg.alreadyMember());
    checkRoomInTeam(team.size);
    await this.insert(member, session);
  }

  change({ pageId, accountId: by }: Pick<Author, 'pageId' | 'accountId'>, change: TeamChange): Promise<void> {
    return inTransaction(this.db, async (session) => {
      const members = await this.membersOfPage(pageId, session);
      const memberWith = (id?: string) => members.find(({ accountId }) => accountId === id);
      const before = ownTeamOf(members);
      if (memberWith(change.accountId) && !before.has(change.accountId))
        throw new Refusal('conflict', 'member_of_workspace', agencyMsg.roleIsTheWorkspaces());
      const after = changeTeam(before, change, by, memberWith(by)?.role);
      for (const accountId of [...before.keys()].filter((id) => before.get(id) !== after.get(id)))
        await this.grant(accountId, [pageId], { role: after.get(accountId) }, session);
    });
  }

  /** The one place where a role changes. The caller has locked the pages' teams. */
  async grant(
    accountId: string,
    pageIds: string[],
    { role, workspaceId }: Grant,
    session: ClientSession,
  ): Promise<void> {
    if (pageIds.length === 0) return;
    const before = await this.list({ accountId, pageId: { $in: pageIds } }, session);
    const fields = workspaceId ? { workspaceRole: role, workspaceId } : { role };
    const writes = pageIds.map((pageId) => {
      const update = role
        ? { $set: fields, $setOnInsert: { pageId, accountId, joinedAt: new Date() } }
        : { $unset: Object.fromEntries(Object.keys(fields).map((name) => [name, true as const])) };
      return { updateOne: { filter: { _id: idOf(pageId, accountId) }, update, upsert: role !== undefined } };
    });
    await this.memberships.bulkWrite(writes, { session });

    const nextRoleOf = (member: Membership) => higherRole(role, workspaceId ? member.ownRole : member.workspaceRole);
    const lowered = before.filter((member) => higherRole(member.role, nextRoleOf(member)) !== nextRoleOf(member));
    const left = pageIdsOf(lowered.filter((member) => !nextRoleOf(member)));
    const wasOwner = (member: Membership) =>
      member.role === 'owner' && (lowered.includes(member) || (!workspaceId && member.ownRole === 'owner'));
    await this.endRights(accountId, session, {
      membership: left,
      editing: pageIdsOf(lowered.filter((member) => !roleAllows(nextRoleOf(member) ?? 'analyst', 'edit'))),
      ownership: pageIdsOf(before.filter(wasOwner)),
    });
    const changes = pageIds.map((pageId) => ({
      pageId,
      isPublic: false,
      leftIds: left.includes(pageId) ? [accountId] : [],
    }));
    await announce(this.db, { projector: TEAMS.name, changes }, session);
  }

  noteOwnerLeft(pageIds: string[], session: ClientSession): Promise<void> {
    const jobs = pageIds.map((pageId) => newJob(OWNER_LEFT, { pageId }, { id: `owner-left.${pageId}`, pageId }));
    return this.jobs.addAll(jobs, session);
  }

  /** Once the transaction commits, every process tells the page's members, and those who have just left it. */
  async announce(pageId: string, session: ClientSession, leftIds: string[] = []): Promise<void> {
    await announce(this.db, { projector: TEAMS.name, changes: [{ pageId, isPublic: false, leftIds }] }, session);
  }

  /** Makes a transaction that gives the account something conflict with one that deletes it. */
  async lockAccount(accountId: string, session: ClientSession): Promise<void> {
    const accounts = storeIn<{ _id: string; lock?: number }>(this.db, 'accounts');
    const account = await accounts.updateOne({ _id: accountId }, LOCK, { session });
    if (account.matchedCount === 0) throw notSignedIn();
  }

  /** Keys go with their member, invitations with their maker's ownership, and a draft's link with anyone's right to edit. */
  private async endRights(
    accountId: string,
    session: ClientSession,
    lost: Record<'membership' | 'editing' | 'ownership', string[]>,
  ): Promise<void> {
    const on = (pageIds: string[]) => ({ accountId, pageId: { $in: pageIds } });
    for (const name of lost.membership.length > 0 ? storesOwnedBy('account', 'page') : [])
      await storeIn(this.db, name).deleteMany(on(lost.membership), { session });
    await resetDraftLinks(this.db, lost.editing, session);
    if (lost.ownership.length === 0) return;
    await deleteInvitations(this.db, this.mailer, on(lost.ownership), session);
    await this.noteOwnerLeft(lost.ownership, session);
  }

  private async insert({ pageId, accountId, role }: NewMember, session: ClientSession): Promise<void> {
    await this.lockAccount(accountId, session);
    if ((await this.memberships.countDocuments({ accountId, role: { $exists: true } }, { session })) >= LIMITS.pages) {
      throw new Refusal('conflict', 'too_many_pages', msg.tooManyPages({ max: LIMITS.pages }));
    }
    await this.grant(accountId, [pageId], { role }, session);
  }
}
