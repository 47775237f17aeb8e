import { CommandBus } from '@nestjs/cqrs';
import type { Role } from '../../../domain/access/roles';
import { ifGiven } from '../../../domain/changes';
import { invalid } from '../../../domain/refusal';
import { Memberships } from '../access/memberships';
import { accountName, Accounts } from '../identity/accounts';
import { Deletion } from '../operator/erasure/deletion';
import { CreatePage } from '../pages/create-page';
import { stateOf } from '../pages/get-my-pages';
import { PageReader } from '../pages/page-reader';
import { inTransaction } from '../platform/database';
import { findPageId } from './arguments';
import type { Job, Outcome } from './job';
import { changePage, findAccount, finishErasing, type Services } from './manage';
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
    const wanted = { username, displayName: options.name ?? username, copyFrom };
    const page = await services
      .get(CommandBus)
      .execute(new CreatePage({ accountId: account._id, origin: 'cli' }, wanted));
    return { text: `${page.username} is a draft that ${accountName(account)} owns.`, json: { pageId: page.id } };
  });
}

export function member(job: Job, username: string, who: string, role: Role | 'none'): Promise<Outcome> {
  const result = role === 'none' ? `no longer has ${who} as a member` : `has ${who} as an ${role}`;
  return change(job, username, result, async (services, pageId) => {
    const memberships = services.get(Memberships);
    const accountId = (await findAccount(job, services, who)).account._id;
    if (role === 'none') await memberships.change({ pageId }, { type: 'Remove', accountId });
    else if (await memberships.find(accountId, pageId))
      await memberships.change({ pageId }, { type: 'SetRole', accountId, role });
    else await inTransaction(job.db, (session) => memberships.add({ pageId, accountId, role }, session));
  });
}

export function block(job: Job, username: string, isBlocked: boolean): Promise<Outcome> {
  return change(job, username, isBlocked ? 'is hidden from visitors' : 'is no longer blocked', (services, pageId) =>
    changePage(services, pageId, { type: 'SetBlocked', isBlocked }),
  );
}

export function erase(job: Job, username: string, isSure = false): Promise<Outcome> {
  return change(job, username, 'is deleted', async (services, pageId) => {
    if (!isSure)
      throw invalid(
        'not_confirmed',
        `This erases ${username}, its statistics and pictures for good. Add --yes to go ahead.`,
      );
    await finishErasing(services, await services.get(Deletion).deletePage({ pageId }));
  });
}

function change(
  job: Job,
  username: string,
  result: string,
  work: (services: Services, pageId: string) => Promise<unknown>,
): Promise<Outcome> {
  return withServices(job, async (services) => {
    const pageId = await findPageId(job, username);
    await work(services, pageId);
    return { text: `${username} ${result}.`, json: { pageId } };
  });
}
