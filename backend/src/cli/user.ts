import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { parseEmail } from '../../../domain/accounts/credentials';
import type { PageCommand } from '../../../domain/page/commands';
import { invalid, Refusal } from '../../../domain/refusal';
import { AccountLinks } from '../identity/account-links';
import { Accounts, accountsIn, type Account } from '../identity/accounts';
import { Sessions } from '../identity/sessions';
import { Erasure } from '../operator/erasure/erasure';
import { ChangePage } from '../pages/change-page';
import { PageReader } from '../pages/page-reader';
import { newSecret } from '../platform/secrets';
import { Register } from '../sign-up/register';
import { findPageId } from './arguments';
import type { Job, Outcome } from './job';
import { layOut } from './output';
import { withServices } from './services';

type Services = INestApplicationContext;

export function list(job: Job): Promise<Outcome> {
  return withServices(job, async (services) => {
    const users = [];
    for (const { pageId, email, createdAt, isUnconfirmed } of await accountsIn(job.db)
      .find()
      .sort('createdAt')
      .toArray()) {
      const { username, isPublished, isVerified, isBlocked, isSample } = await services.get(PageReader).current(pageId);
      users.push({
        username,
        email,
        pageId,
        createdAt,
        isConfirmed: !isUnconfirmed,
        isPublished,
        isVerified,
        isBlocked,
        isSample,
      });
    }
    const rows = users.map((user) => {
      const marks = {
        published: user.isPublished,
        draft: !user.isPublished,
        unconfirmed: !user.isConfirmed,
        verified: user.isVerified,
        blocked: user.isBlocked,
        sample: user.isSample,
      };
      const state = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : []));
      return [user.username, user.email, user.createdAt.toISOString().slice(0, 10), state.join(', ')];
    });
    return { text: layOut([['Username', 'Email', 'Joined', 'State'], ...rows]), json: { users } };
  });
}

/** Takes no password, which would stay in the shell's history: the creator chooses one through a link. */
export function create(job: Job, username: string, email: string, displayName = username): Promise<Outcome> {
  return withServices(job, async (services) => {
    const registration = { username, displayName, email, password: newSecret() };
    return resetLinkFor(job, services, await services.get(CommandBus).execute(new Register(registration, 'cli')));
  });
}

export function resetLink(job: Job, who: string): Promise<Outcome> {
  return withServices(job, async (services) => resetLinkFor(job, services, await findAccount(job, services, who)));
}

export function setEmail(job: Job, who: string, input: string): Promise<Outcome> {
  const email = parseEmail(input);
  return change(job, who, `now signs in with ${email}`, (services, { _id }) =>
    services.get(Accounts).setEmail(_id, email),
  );
}

export function confirm(job: Job, who: string): Promise<Outcome> {
  return change(job, who, 'is confirmed', (services, { _id }) =>
    services.get(Accounts).update(_id, { isUnconfirmed: false }),
  );
}

export function badge(job: Job, who: string, isVerified: boolean): Promise<Outcome> {
  const result = isVerified ? 'has the verified badge' : 'has no verified badge';
  return change(job, who, result, (services, account) =>
    changePage(services, account, { type: 'SetVerified', isVerified }),
  );
}

export function block(job: Job, who: string, isBlocked: boolean): Promise<Outcome> {
  const result = isBlocked ? 'is blocked: they cannot sign in, and their page is hidden' : 'is no longer blocked';
  return change(job, who, result, async (services, account) => {
    await services.get(Accounts).update(account._id, { isBlocked });
    if (isBlocked) await services.get(Sessions).end({ accountId: account._id });
    await changePage(services, account, { type: 'SetBlocked', isBlocked });
  });
}

export function erase(job: Job, who: string, isSure = false): Promise<Outcome> {
  return change(job, who, 'is deleted', async (services, account) => {
    if (!isSure)
      throw invalid(
        'not_confirmed',
        `This erases ${account.email}, their page and its history for good. Add --yes to go ahead.`,
      );
    await services.get(Erasure).begin(account);
    if (!(await services.get(Erasure).finish(account.pageId))) {
      throw new Refusal(
        'unavailable',
        'erasure_unfinished',
        'The account is gone. A running server will finish erasing its data.',
      );
    }
  });
}

function change(
  job: Job,
  who: string,
  result: string,
  work: (services: Services, account: Account) => Promise<unknown>,
): Promise<Outcome> {
  return withServices(job, async (services) => {
    const account = await findAccount(job, services, who);
    await work(services, account);
    return { text: `${who} ${result}.`, json: { pageId: account.pageId } };
  });
}

function changePage(services: Services, { _id: accountId, pageId }: Account, command: PageCommand) {
  return services.get(CommandBus).execute(new ChangePage({ accountId, pageId, origin: 'cli' }, command));
}

async function resetLinkFor({ logger }: Job, services: Services, account: Account): Promise<Outcome> {
  const link = await services.get(AccountLinks).create('reset', account);
  logger.info(`Give this link to ${account.email}, to choose a password. It works once, within an hour.`);
  return { text: link, json: { link } };
}

async function findAccount(job: Job, services: Services, who: string): Promise<Account> {
  const accounts = services.get(Accounts);
  const account = await (/.@/.test(who) ? accounts.byEmail(who) : accounts.byPageId(await findPageId(job, who)));
  if (!account) throw new Refusal('missing', 'account_not_found', `No account has the email "${who}"`);
  return account;
}
