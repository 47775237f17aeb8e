import type { Role } from '@domain/access/roles';
import type { ActionFields, PageAction } from '@domain/api/admin';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/report.generated';
import { invalid } from '@domain/refusal';
import { Memberships } from '../access/memberships';
import { accountName, Accounts } from '../identity/accounts';
import { AccountModeration } from '../operator/console/account-moderation';
import { COMMAND_LINE } from '../operator/console/audit';
import { PageModeration } from '../operator/console/page-moderation';
import { domainsIn } from '../pages/domain-book';
import { stateOf } from '../pages/get-my-pages';
import { PageReader } from '../pages/page-reader';
import { findPageId } from './arguments';
import type { Outcome, ServiceContext } from './command';
import { findAccount, type Undoable } from './manage';
import { layOut } from './output';

export async function list(context: ServiceContext, { user }: { user?: string }): Promise<Outcome> {
  const { services } = context;
  const memberships = services.get(Memberships);
  const own = await memberships.list(user ? { accountId: (await findAccount(context, user)).account._id } : {});
  const pages = [];
  for (const [id, team] of await memberships.membersOf(own.map(({ pageId }) => pageId))) {
    const page = await services.get(PageReader).current(id);
    const accounts = await services.get(Accounts).byIds(team.map(({ accountId }) => accountId));
    const members = team.map(({ accountId: userId, role }) => {
      const account = accounts.get(userId);
      return { userId, email: account?.email, accountName: ifGiven(account, accountName), role };
    });
    pages.push({ id, username: page.username, state: stateOf(page), members });
  }
  const rows = pages.map(({ id, username, state, members }) => {
    const names = members.map(({ accountName: name, role }) => `${name} (${role})`);
    return [username, id, state, names.join(', ')];
  });
  return { text: layOut([['Username', 'Id', 'State', 'Members'], ...rows]), json: { pages } };
}

export async function create(
  context: ServiceContext,
  username: string,
  who: string,
  options: { name?: string; copyFrom?: string },
): Promise<Outcome> {
  const { account } = await findAccount(context, who);
  const copyFrom = await ifGiven(options.copyFrom, (source) => findPageId(context, source));
  const fields = { username, displayName: options.name, copyFrom };
  const { pageId } = await context.services.get(AccountModeration).act(COMMAND_LINE, account._id, 'addPage', fields);
  return { text: `${username} is a draft that ${accountName(account)} owns.`, json: { pageId } };
}

export async function member(context: ServiceContext, username: string, who: string, role: Role | 'none') {
  const result = role === 'none' ? `no longer has ${who} as a member` : `has ${who} as an ${role}`;
  const memberId = (await findAccount(context, who)).account._id;
  return act(context, username, result, 'setMember', { memberId, role });
}

export const block = (context: ServiceContext, username: string, { remove, reason }: Undoable) =>
  remove
    ? act(context, username, 'is no longer blocked', 'unblock')
    : act(context, username, 'is hidden from visitors', 'block', { reason });

export const trust = (context: ServiceContext, username: string, { remove }: Undoable) =>
  remove ? act(context, username, 'is no longer trusted', 'distrust') : act(context, username, 'is trusted', 'trust');

export const addDomain = (context: ServiceContext, username: string, host: string) =>
  act(context, username, `is now served at ${host}`, 'addDomain', { host });

export const removeDomain = (context: ServiceContext, username: string) =>
  act(context, username, 'has no domain now', 'removeDomain');

export async function listDomains({ db, services }: ServiceContext): Promise<Outcome> {
  const domains = [];
  for (const { _id: pageId, host, verifiedKey } of await domainsIn(db).find().sort('host').toArray()) {
    const { username } = await services.get(PageReader).current(pageId);
    domains.push({ host, pageId, username, isVerified: verifiedKey !== undefined });
  }
  const rows = domains.map(({ host, username, isVerified }) => [host, username, isVerified ? 'verified' : 'unproven']);
  return { text: layOut([['Domain', 'Page', 'State'], ...rows]), json: { domains } };
}

export async function erase(context: ServiceContext, username: string, { yes }: { yes?: boolean }): Promise<Outcome> {
  await findPageId(context, username);
  if (!yes) throw invalid('not_confirmed', msg.confirmErasingPage({ username }));
  return act(context, username, 'is deleted', 'delete');
}

async function act(
  context: ServiceContext,
  username: string,
  result: string,
  action: PageAction,
  fields?: ActionFields & { memberId?: string },
): Promise<Outcome> {
  const pageId = await findPageId(context, username);
  await context.services.get(PageModeration).act(COMMAND_LINE, pageId, action, fields);
  return { text: `${username} ${result}.`, json: { pageId } };
}
