import { isSame } from '../changes';
import { LIMITS } from '../limits';
import { msg } from '../messages/rule.generated';
import { pageNotFound } from '../page/decide';
import { invalid, Refusal } from '../refusal';
import { type Permission, type Role, roleAllows } from './roles';

/** A page's members, by account. */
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

/** The team after a change by one of its members, or by the operator. */
export function changeTeam(team: Team, change: TeamChange, by?: string): Team {
  const { type, accountId } = change;
  if (by) checkRole(team.get(by), type === 'Remove' && accountId === by ? 'takePart' : 'manage');
  if (!team.has(accountId)) throw new Refusal('missing', 'member_not_found', msg.memberNotFound());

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
