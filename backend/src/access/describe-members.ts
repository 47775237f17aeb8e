import type { Member } from '@domain/api/team';
import { ifGiven } from '@domain/changes';
import { accountName, type Accounts } from '../identity/accounts';
import type { Membership } from './memberships';

/** For the list of a page's or a workspace's people. */
export async function describeMembers(
  accounts: Accounts,
  members: Pick<Membership, 'accountId' | 'role' | 'joinedAt'>[],
): Promise<Omit<Member, 'ownRole'>[]> {
  const byId = await accounts.byIds(members.map(({ accountId }) => accountId));
  return members.map(({ accountId, role, joinedAt }) => ({
    userId: accountId,
    role,
    email: byId.get(accountId)?.email ?? '',
    accountName: ifGiven(byId.get(accountId), accountName) ?? '',
    joinedAt: joinedAt.toISOString(),
  }));
}
