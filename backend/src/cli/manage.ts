import { msg } from '@domain/messages/report.generated';
import { pageNotFound } from '@domain/page/decide';
import { invalid, Refusal } from '@domain/refusal';
import { Memberships } from '../access/memberships';
import { type Account, Accounts } from '../identity/accounts';
import { parsePhone } from '../identity/addresses';
import { Settings } from '../platform/settings';
import { findPageId } from './arguments';
import type { ServiceContext } from './command';

/** The options of a command that can also be taken back. */
export interface Undoable {
  remove?: boolean;
  reason?: string;
}

/** By its address, phone number or id, or by the username of a page that it alone owns. `pageId` is that page, or else its first. */
export async function findAccount(
  context: ServiceContext,
  who: string,
): Promise<{ account: Account; pageId?: string }> {
  const [accounts, memberships] = [context.services.get(Accounts), context.services.get(Memberships)];
  if (namesAccount(who)) {
    const account = await accountNamed(who, accounts, context.settings);
    if (account) return { account, pageId: (await memberships.find(account._id))?.pageId };
    const by = who.includes('@') ? 'email' : who.startsWith('+') ? 'phone' : 'id';
    throw new Refusal('missing', 'account_not_found', msg.accountUnknown({ by, who }));
  }
  const pageId = await findPageId(context, who);
  const owners = await memberships.list({ pageId, role: 'owner' });
  const [account, ...others] = (await accounts.byIds(owners.map(({ accountId }) => accountId))).values();
  if (!account) throw pageNotFound();
  if (others.length === 0) return { account, pageId };
  const names = [account, ...others].map(({ _id, email, phone }) => email ?? phone ?? _id);
  throw invalid('several_owners', msg.severalOwners({ who, names: names.join(', ') }));
}

/** No username has any of these characters. */
export const namesAccount = (who: string) => /.@|^\+|^[\da-f]{8}-/.test(who);

function accountNamed(who: string, accounts: Accounts, settings: Settings): Promise<Account | null> {
  if (who.includes('@')) return accounts.byEmail(who);
  return who.startsWith('+') ? accounts.byPhone(parsePhone(who, settings).number) : accounts.byId(who);
}
