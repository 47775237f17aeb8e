import type { Role } from '@domain/access/roles';
import type { ActionFields, PageAction } from '@domain/api/admin';
import { ifGiven } from '@domain/changes';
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
import type { CommandContext, Outcome } from './command';
import { findAccount, type Services } from './manage';
import { layOut } from './output';
import { withServices } from './services';

export function list(context: CommandContext, who?: string): Promise<Outcome> {
  return withServices(context, async (services) => {
    const memberships = services.get(Memberships);
    const own = await memberships.list(
      who ? { accountId: (await findAccount(context, services, who)).account._id } : {},
    );
    const pages = [];
    for (const [id, team] of await memberships.teamsOf(own.map(({ pageId }) => pageId))) {
      const page = await services.get(PageReader).current(id);
      const accounts = await services.get(Accounts).byIds([...team.keys()]);
      const members = [...team].map(([userId, role]) => ({
        userId,
        email: accounts.get(userId)?.email,
        accountName: ifGiven(accounts.get(userId), accountName),
        role,
      }));
      pages.push({ id, username: page.username, state: stateOf(page), members });
    }
    const rows = pages.map(({ id, username, state, members }) => [
      username,
      id,
      state,
      members.map(({ accountName: name, role }) => `${name} (${role})`).join(', '),
    ]);
    return { text: layOut([['Username', 'Id', 'State', 'Members'], ...rows]), json: { pages } };
  });
}

export function create(
  context: CommandContext,
  username: string,
  who: string,
  options: { name?: string; copyFrom?: string },
): Promise<Outcome> {
  return withServices(context, async (services) => {
    const { account } = await findAccount(context, services, who);
    const copyFrom = await ifGiven(options.copyFrom, (source) => findPageId(context, source));
    const { pageId } = await services
      .get(AccountModeration)
      .act(COMMAND_LINE, account._id, 'addPage', { username, displayName: options.name, copyFrom });
    return { text: `${username} is a draft that ${accountName(account)} owns.`, json: { pageId } };
  });
}

export function member(context: CommandContext, username: string, who: string, role: Role | 'none'): Promise<Outcome> {
  const result = role === 'none' ? `no longer has ${who} as a member` : `has ${who} as an ${role}`;
  return withServices(context, async (services) => {
    const memberId = (await findAccount(context, services, who)).account._id;
    return actOn(context, services, username, result, 'setMember', { memberId, role });
  });
}

export function block(
  context: CommandContext,
  username: string,
  { remove, reason }: { remove?: boolean; reason?: string },
): Promise<Outcome> {
  return remove
    ? act(context, username, 'is no longer blocked', 'unblock')
    : act(context, username, 'is hidden from visitors', 'block', { reason });
}

export function trust(context: CommandContext, username: string, isTrusted: boolean): Promise<Outcome> {
  return act(context, username, isTrusted ? 'is trusted' : 'is no longer trusted', isTrusted ? 'trust' : 'distrust');
}

export const addDomain = (context: CommandContext, username: string, host: string) =>
  act(context, username, `is now served at ${host}`, 'addDomain', { host });

export const removeDomain = (context: CommandContext, username: string) =>
  act(context, username, 'has no domain now', 'removeDomain');

export async function listDomains(context: CommandContext): Promise<Outcome> {
  const stored = await domainsIn(context.db).find().sort('host').toArray();
  const domains = await withServices(context, (services) =>
    Promise.all(
      stored.map(async ({ _id: pageId, host, verifiedKey }) => ({
        host,
        pageId,
        username: (await services.get(PageReader).current(pageId)).username,
        isVerified: verifiedKey !== undefined,
      })),
    ),
  );
  const rows = domains.map(({ host, username, isVerified }) => [host, username, isVerified ? 'verified' : 'unproven']);
  return { text: layOut([['Domain', 'Page', 'State'], ...rows]), json: { domains } };
}

export async function erase(context: CommandContext, username: string, isSure = false): Promise<Outcome> {
  await findPageId(context, username);
  if (!isSure)
    throw invalid(
      'not_confirmed',
      `This erases ${username}, its statistics and pictures for good. Add --yes to go ahead.`,
    );
  return act(context, username, 'is deleted', 'delete');
}

const act = (context: CommandContext, username: string, result: string, action: PageAction, fields?: ActionFields) =>
  withServices(context, (services) => actOn(context, services, username, result, action, fields));

async function actOn(
  context: CommandContext,
  services: Services,
  username: string,
  result: string,
  action: PageAction,
  fields?: ActionFields & { memberId?: string },
): Promise<Outcome> {
  const pageId = await findPageId(context, username);
  await services.get(PageModeration).act(COMMAND_LINE, pageId, action, fields);
  return { text: `${username} ${result}.`, json: { pageId } };
}
