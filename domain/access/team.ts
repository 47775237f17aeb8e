import { isSame } from '../changes';
import { LIMITS } from '../limits';
import { msg as agencyMsg } from '../messages/agency.generated';
import { msg } from '../messages/rule.generated';
import { pageNotFound } from '../page/decide';
import { invalid, Refusal } from '../refusal';
import { type Permission, type Role, roleAllows } from './roles';

/** A page's own members, or a workspace's, by account. */
export type Team = ReadonlyMap<string, Role>;

export type TeamChange = { accountId: string } & (
  | { type: 'SetRole'; role: Role }
  | { type: 'Remove' }
  | { type: 'HandOver' }
);

const ownersOf = (team: Team) => [...team.keys()].filter((id) => team.get(id) === 'owner');

export const isOnlyOwner = (team: Team, accountId: string) => isSame(ownersOf(team), [accountId]);

/** A stranger is told that there is no such page. */
export function checkRole(role: Role | undefined, permission: Permission): asserts role is Role {
  if (!role) throw pageNotFound();
  if (roleAllows(role, permission)) return;
  throw new Refusal('forbidden', 'role_forbids', msg.roleForbids({ permission, role }));
}

/** A workspace's owners run its pages, but cannot take one from its own owners, or delete it. */
export function checkOwnOwner(team: Team, accountId: string): void {
  if (team.get(accountId) !== 'owner') throw new Refusal('forbidden', 'role_forbids', agencyMsg.ownOwnersOnly());
}

/** The team after a change by one of its members, or by the operator. `byRole` may come from the page's workspace. */
export function changeTeam(team: Team, change: TeamChange, by?: string, byRole = team.get(by ?? '')): Team {
  const { type, accountId } = change;
  if (by) checkRole(byRole, type === 'Remove' && accountId === by ? 'takePart' : 'manage');
  if (!team.has(accountId)) throw new Refusal('missing', 'member_not_found', msg.memberNotFound());
  const makesOwner = change.type === 'HandOver' || (change.type === 'SetRole' && change.role === 'owner');
  if (by && (makesOwner || team.get(accountId) === 'owner')) checkOwnOwner(team, by);

  const next = new Map(team);
  if (change.type === 'Remove') next.delete(accountId);
  else if (change.type === 'SetRole') next.set(accountId, change.role);
  else if (by && by !== accountId) next.set(accountId, 'owner').set(by, 'editor');
  else throw invalid('member_invalid', msg.memberInvalid());

  if (ownersOf(next).length > 0) return next;
  throw new Refusal('conflict', 'last_owner', msg.lastOwner());
}

export function checkRoomInTeam(count: number): void {
  if (count < LIMITS.members) return;
  throw new Refusal('conflict', 'team_full', msg.teamFull({ max: LIMITS.members }));
}

export const workspaceNotFound = () => new Refusal('missing', 'workspace_not_found', agencyMsg.workspaceNotFound());

/** As on a page, a stranger is told that there is no such workspace. */
export function checkWorkspaceRole(role: Role | undefined, permission: Permission): asserts role is Role {
  if (!role) throw workspaceNotFound();
  if (!roleAllows(role, permission))
    throw new Refusal('forbidden', 'role_forbids', agencyMsg.workspaceRoleForbids({ permission }));
}

/** Refuses to give one of a workspace's people another role or, without one, to remove them. */
export function checkWorkspaceChange(team: Team, accountId: string, role: Role | undefined, by: string): void {
  checkWorkspaceRole(team.get(by), !role && accountId === by ? 'takePart' : 'manage');
  if (!team.has(accountId)) throw new Refusal('missing', 'member_not_found', agencyMsg.notInWorkspace());
  if (role !== 'owner' && isOnlyOwner(team, accountId))
    throw new Refusal('conflict', 'last_owner', agencyMsg.workspaceNeedsOwner());
}

export function checkRoomInWorkspace(count: number): void {
  if (count >= LIMITS.members)
    throw new Refusal('conflict', 'team_full', agencyMsg.workspaceFull({ max: LIMITS.members }));
}
