import { Injectable } from '@nestjs/common';
import { type Binary, type ClientSession, type Collection, Db } from 'mongodb';
import type { Permission, Role } from '@domain/access/roles';
import {
  checkOwnOwner,
  checkRoomInWorkspace,
  checkWorkspaceChange,
  checkWorkspaceRole,
  isOnlyOwner,
  type Team,
  workspaceNotFound,
} from '@domain/access/team';
import type { BrandKit } from '@domain/agency/brand-kit';
import type { Workspace } from '@domain/api/workspaces';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/agency.generated';
import { Refusal } from '@domain/refusal';
import { inTransaction } from '../platform/database';
import { Mailer } from '../platform/mail/mailer';
import { deleteOwnedBy, storeIn } from '../platform/stores';
import { deleteInvitations } from './delete-invitations';
import { LOCK, Memberships, ownTeamOf, workspaceIdOf } from './memberships';

export interface StoredWorkspace {
  _id: string;
  name: string;
  brand?: BrandKit;
  /** A square WebP. */
  logo?: Binary;
  lock?: number;
}

interface InWorkspace {
  workspaceId: string;
  accountId: string;
}

interface StoredMember extends InWorkspace {
  _id: string;
  role: Role;
  joinedAt: Date;
}

const idOf = ({ workspaceId, accountId }: InWorkspace) => `${workspaceId}/${accountId}`;

/** Pages and people together. Each change copies its people's roles to its pages, in the same transaction. */
@Injectable()
export class Workspaces {
  private readonly workspaces: Collection<StoredWorkspace>;
  private readonly members: Collection<StoredMember>;

  constructor(
    private readonly db: Db,
    private readonly memberships: Memberships,
    private readonly mailer: Mailer,
  ) {
    this.workspaces = storeIn(db, 'workspaces');
    this.members = storeIn(db, 'workspaceMembers');
  }

  async byId(_id: string): Promise<StoredWorkspace> {
    const workspace = await this.workspaces.findOne({ _id });
    if (!workspace) throw workspaceNotFound();
    return workspace;
  }

  async roleOf(accountId: string, workspaceId: string): Promise<Role | undefined> {
    return (await this.members.findOne({ _id: idOf({ workspaceId, accountId }) }))?.role;
  }

  async listFor(accountId: string): Promise<Workspace[]> {
    const own = await this.members.find({ accountId }).sort('joinedAt').toArray();
    const _id = { $in: own.map(({ workspaceId }) => workspaceId) };
    const names = await this.workspaces.find({ _id }, { projection: { name: 1 } }).toArray();
    return own.map(({ workspaceId: id, role }) => ({
      id,
      name: names.find(({ _id }) => _id === id)?.name ?? '',
      role,
    }));
  }

  /** Longest-standing first. */
  peopleIn(workspaceId: string, session?: ClientSession): Promise<StoredMember[]> {
    return this.members.find({ workspaceId }, { session }).sort('joinedAt').toArray();
  }

  async pageIdsIn(workspaceId: string, session?: ClientSession): Promise<string[]> {
    const members = await this.memberships.list({ workspaceId, workspaceRole: 'owner' }, session);
    return [...new Set(members.map(({ pageId }) => pageId))];
  }

  /** A repeat changes nothing. */
  create({ workspaceId, accountId }: InWorkspace, name: string): Promise<void> {
    return inTransaction(this.db, async (session) => {
      if (await this.workspaces.findOne({ _id: workspaceId }, { session })) return;
      await this.workspaces.insertOne({ _id: workspaceId, name }, { session });
      await this.addMember({ workspaceId, accountId, role: 'owner' }, session);
    });
  }

  async update(_id: string, fields: Partial<Pick<StoredWorkspace, 'name' | 'brand' | 'logo'>>): Promise<void> {
    await this.workspaces.updateOne({ _id }, { $set: fields });
  }

  async removeLogo(_id: string): Promise<void> {
    await this.workspaces.updateOne({ _id }, { $unset: { logo: true } });
  }

  /** Checks again, under the workspace's lock, and gives its people. */
  async recheck(
    { workspaceId, accountId }: InWorkspace,
    permission: Permission,
    session: ClientSession,
  ): Promise<Team> {
    const team = await this.lock(workspaceId, session);
    checkWorkspaceRole(team.get(accountId), permission);
    return team;
  }

  async addMember(member: InWorkspace & { role: Role }, session: ClientSession): Promise<void> {
    const { workspaceId, accountId, role } = member;
    const team = await this.lock(workspaceId, session);
    if (team.has(accountId)) throw new Refusal('conflict', 'already_member', msg.alreadyInWorkspace());
    checkRoomInWorkspace(team.size);
    await this.memberships.lockAccount(accountId, session);
    if ((await this.members.countDocuments({ accountId }, { session })) >= LIMITS.workspaces)
      throw new Refusal('conflict', 'too_many_workspaces', msg.tooManyWorkspaces({ max: LIMITS.workspaces }));
    await this.members.insertOne({ _id: idOf(member), ...member, joinedAt: new Date() }, { session });
    await this.grantEverywhere(member, role, session);
  }

  /** Without a role, it removes them. */
  setRole({ workspaceId, accountId: by }: InWorkspace, accountId: string, role: Role | undefined): Promise<void> {
    const member = { workspaceId, accountId };
    return inTransaction(this.db, async (session) => {
      checkWorkspaceChange(await this.lock(workspaceId, session), accountId, role, by);
      if (role) await this.members.updateOne({ _id: idOf(member) }, { $set: { role } }, { session });
      else await this.members.deleteOne({ _id: idOf(member) }, { session });
      const shared = { holderId: workspaceId, 'share.accountId': accountId };
      if (!role) await storeIn(this.db, 'promotions').updateMany(shared, { $unset: { share: true } }, { session });
      if (role !== 'owner') await deleteInvitations(this.db, this.mailer, member, session);
      await this.grantEverywhere(member, role, session);
    });
  }

  /** `admitter` lets the page in, and `ownerId` wishes it to go. They may be one person. */
  addPage(admitter: InWorkspace, pageId: string, ownerId: string): Promise<void> {
    const { workspaceId } = admitter;
    return inTransaction(this.db, async (session) => {
      const team = await this.recheck(admitter, 'edit', session);
      await this.memberships.recheck({ pageId, accountId: ownerId }, 'manage', session);
      const members = await this.memberships.membersOfPage(pageId, session);
      if (workspaceIdOf(members) === workspaceId) return;
      checkOwnOwner(ownTeamOf(members), ownerId);
      if (workspaceIdOf(members)) throw new Refusal('conflict', 'in_other_workspace', msg.inOtherWorkspace());
      if ((await this.pageIdsIn(workspaceId, session)).length >= LIMITS.pages)
        throw new Refusal('conflict', 'too_many_pages', msg.workspaceHasManyPages({ max: LIMITS.pages }));
      for (const [accountId, role] of team)
        await this.memberships.grant(accountId, [pageId], { role, workspaceId }, session);
    });
  }

  /** The page keeps all that it has, and its own team. A repeat changes nothing. */
  async removePage(workspaceId: string, pageId: string, session: ClientSession): Promise<void> {
    await this.lock(workspaceId, session);
    const members = (await this.memberships.membersOf([pageId], session)).get(pageId) ?? [];
    for (const { accountId } of members.filter((member) => member.workspaceId === workspaceId))
      await this.memberships.grant(accountId, [pageId], { role: undefined, workspaceId }, session);
  }

  /** Its pages leave it, and stay with their own teams. */
  async dissolve(workspaceId: string, session: ClientSession): Promise<void> {
    const team = await this.lock(workspaceId, session);
    const pageIds = await this.lockPages(workspaceId, session);
    for (const accountId of team.keys())
      await this.memberships.grant(accountId, pageIds, { role: undefined, workspaceId }, session);
    await deleteInvitations(this.db, this.mailer, { workspaceId }, session);
    await deleteOwnedBy(this.db, 'workspace', [workspaceId], session);
  }

  /** They stay so until the transaction ends. */
  async ownedAloneBy(accountId: string, session: ClientSession): Promise<string[]> {
    const ids = [];
    for (const { workspaceId } of await this.members.find({ accountId }, { session }).toArray())
      if (isOnlyOwner(await this.lock(workspaceId, session), accountId)) ids.push(workspaceId);
    return ids;
  }

  private async grantEverywhere(
    { workspaceId, accountId }: InWorkspace,
    role: Role | undefined,
    session: ClientSession,
  ): Promise<void> {
    await this.memberships.grant(accountId, await this.lockPages(workspaceId, session), { role, workspaceId }, session);
  }

  private async lock(workspaceId: string, session: ClientSession): Promise<Team> {
    const { matchedCount } = await this.workspaces.updateOne({ _id: workspaceId }, LOCK, { session });
    if (matchedCount === 0) throw workspaceNotFound();
    return new Map((await this.peopleIn(workspaceId, session)).map(({ accountId, role }) => [accountId, role]));
  }

  private async lockPages(workspaceId: string, session: ClientSession): Promise<string[]> {
    return [...(await this.memberships.membersOf(await this.pageIdsIn(workspaceId, session), session)).keys()];
  }
}
