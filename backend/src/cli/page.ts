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
import type { Job, Outcome } from './job';
import { findAccount, type Services } from './manage';
import { layOut } from './output';
import { withServices } from './services';

export function list(job: Job, who?: string): Promise<Outcome> {
  return withServices(job, async (services) => {
    const memberships = services.get(Memberships);
    const own = await memberships.list(who ? { accountId: (await findAccount(job, services, who)).account._id } : {});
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
  job: Job,
  username: string,
  who: string,
  options: { name?: string; copyFrom?: string },
): Promise<Outcome> {
  return withServices(job, async (services) => {
    const { account } = await findAccount(job, services, who);
    const copyFrom = await ifGiven(options.copyFrom, (source) => findPageId(job, source));
    const { pageId } = await services
      .get(AccountModeration)
      .act(COMMAND_LINE, account._id, 'addPage', { username, displayName: options.name, copyFrom });
    return { text: `${username} is a draft that ${accountName(account)} owns.`, json: { pageId } };
  });
}

export function member(job: Job, username: string, who: string, role: Role | 'none'): Promise<Outcome> {
  const result = role === 'none' ? `no longer has ${who} as a member` : `has ${who} as an ${role}`;
  return withServices(job, async (services) => {
    const memberId = (await findAccount(job, services, who)).account._id;
    return actOn(job, services, username, result, 'setMember', { memberId, role });
  });
}

export function block(
  job: Job,
  username: string,
  { remove, reason }: { remove?: boolean; reason?: string },
): Promise<Outcome> {
  return remove
    ? act(job, username, 'is no longer blocked', 'unblock')
    : act(job, username, 'is hidden from visitors', 'block', { reason });
}

export function trust(job: Job, username: string, isTrusted: boolean): Promise<Outcome> {
  return act(job, username, isTrusted ? 'is trusted' : 'is no longer trusted', isTrusted ? 'trust' : 'distrust');
}

export const addDomain = (job: Job, username: string, host: string) =>
  act(job, username, `is now served at ${host}`, 'addDomain', { host });

export const removeDomain = (job: Job, username: string) => act(job, username, 'has no domain now', 'removeDomain');

export async function listDomains(job: Job): Promise<Outcome> {
  const stored = await domainsIn(job.db).find().sort('host').toArray();
  const domains = await withServices(job, (services) =>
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

export async function erase(job: Job, username: string, isSure = false): Promise<Outcome> {
  await findPageId(job, username);
  if (!isSure)
    throw invalid(
      'not_confirmed',
      `This erases ${username}, its statistics and pictures for good. Add --yes to go ahead.`,
    );
  return act(job, username, 'is deleted', 'delete');
}

const act = (job: Job, username: string, result: string, action: PageAction, fields?: ActionFields) =>
  withServices(job, (services) => actOn(job, services, username, result, action, fields));

async function actOn(
  job: Job,
  services: Services,
  username: string,
  result: string,
  action: PageAction,
  fields?: ActionFields & { memberId?: string },
): Promise<Outcome> {
  const pageId = await findPageId(job, username);
  await services.get(PageModeration).act(COMMAND_LINE, pageId, action, fields);
  return { text: `${username} ${result}.`, json: { pageId } };
}
