import { CommandBus } from '@nestjs/cqrs';
import { parseEmail } from '../../../domain/accounts/credentials';
import { noPage } from '../../../domain/page/page';
import { invalid, Refusal } from '../../../domain/refusal';
import { Memberships } from '../access/memberships';
import { type Account, accountName, Accounts, accountsIn } from '../identity/accounts';
import { Factors } from '../identity/factors/factors';
import { AccountLinks } from '../identity/links/account-links';
import { SecurityNotices } from '../identity/security-notices';
import { Sessions } from '../identity/sessions/sessions';
import { Deletion } from '../operator/erasure/deletion';
import { PageReader } from '../pages/page-reader';
import { newSecret } from '../platform/secrets';
import { Register } from '../sign-up/register';
import { findPageId } from './arguments';
import type { Job, Outcome } from './job';
import { changePage, findAccount, finishErasing, namesAccount, pagesOf, type Services } from './manage';
import { layOut } from './output';
import { withServices } from './services';

export function list(job: Job): Promise<Outcome> {
  return withServices(job, async (services) => {
    const users = [];
    for (const {
      _id,
      email = '',
      phone,
      createdAt,
      isUnconfirmed,
      isBlocked: isAccountBlocked = false,
    } of await accountsIn(job.db).find().sort('createdAt').toArray()) {
      const memberships = await services.get(Memberships).list({ accountId: _id });
      const pageId = memberships[0]?.pageId ?? '';
      const { username, isPublished, isVerified, isSample } = pageId
        ? await services.get(PageReader).current(pageId)
        : noPage;
      users.push({
        id: _id,
        username,
        email,
        phone,
        pageId,
        createdAt,
        isConfirmed: !isUnconfirmed,
        isPublished,
        isVerified,
        isBlocked: isAccountBlocked,
        isSample,
        pageCount: memberships.length,
      });
    }
    const rows = users.map((user) => {
      const marks = {
        published: user.isPublished,
        draft: user.pageCount > 0 && !user.isPublished,
        [`${user.pageCount} pages`]: user.pageCount !== 1,
        unconfirmed: !user.isConfirmed,
        verified: user.isVerified,
        blocked: user.isBlocked,
        sample: user.isSample,
      };
      const state = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : []));
      return [
        user.username,
        user.email || (user.phone ?? user.id),
        user.createdAt.toISOString().slice(0, 10),
        state.join(', '),
      ];
    });
    return { text: layOut([['Username', 'Email', 'Joined', 'State'], ...rows]), json: { users } };
  });
}

/** Takes no password, which would stay in the shell's history: the creator chooses one through a link. */
export function create(job: Job, username: string, email: string, displayName = username): Promise<Outcome> {
  return withServices(job, async (services) => {
    const registration = { username, displayName, email, password: newSecret() };
    return resetLinkFor(
      job,
      services,
      (await services.get(CommandBus).execute(new Register(registration, 'cli'))).account,
    );
  });
}

export function resetLink(job: Job, who: string): Promise<Outcome> {
  return withServices(job, async (services) =>
    resetLinkFor(job, services, (await findAccount(job, services, who)).account),
  );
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

export function removeFactor(job: Job, who: string): Promise<Outcome> {
  return change(job, who, 'no longer needs a second factor', async (services, { _id }) => {
    if (!(await services.get(Factors).remove(_id)))
      throw new Refusal('missing', 'factor_not_found', `${who} has no second factor`);
    await services.get(SecurityNotices).tell(_id, 'Your authenticator app was removed by the operator');
  });
}

/** The badge is a page's, so an address will do only for an account that owns one page. */
export function badge(job: Job, who: string, isVerified: boolean): Promise<Outcome> {
  return withServices(job, async (services) => {
    const pageId = namesAccount(who) ? await onlyPageOf(job, services, who) : await findPageId(job, who);
    await changePage(services, pageId, { type: 'SetVerified', isVerified });
    return { text: `${who} has ${isVerified ? 'the' : 'no'} verified badge.`, json: { pageId } };
  });
}

async function onlyPageOf(job: Job, services: Services, email: string): Promise<string> {
  const pages = await pagesOf(services, (await findAccount(job, services, email)).account);
  const [only, ...others] = pages.filter(({ role }) => role === 'owner');
  if (only && others.length === 0) return only.id;
  throw invalid('page_unclear', `${email} owns ${only ? 'several pages' : 'no page'}. Name a page by its username.`);
}

export function block(job: Job, who: string, isBlocked: boolean): Promise<Outcome> {
  const result = isBlocked
    ? 'is blocked: they cannot sign in, and any page that they alone own is hidden'
    : 'is no longer blocked';
  return change(job, who, result, async (services, account) => {
    await services.get(Accounts).update(account._id, { isBlocked });
    if (isBlocked) await services.get(Sessions).end({ accountId: account._id });
    for (const { id, isOnlyOwner } of await pagesOf(services, account)) {
      if (isOnlyOwner) await changePage(services, id, { type: 'SetBlocked', isBlocked });
    }
  });
}

export function erase(job: Job, who: string, isSure = false): Promise<Outcome> {
  return change(job, who, 'is deleted', async (services, account) => {
    if (!isSure) {
      const names = (await pagesOf(services, account))
        .filter(({ isOnlyOwner }) => isOnlyOwner)
        .map(({ username }) => username);
      const pages = names.length > 0 ? `, with the pages that it alone owns: ${names.join(', ')}` : '';
      throw invalid('not_confirmed', `This erases ${accountName(account)} for good${pages}. Add --yes to go ahead.`);
    }
    await finishErasing(services, await services.get(Deletion).deleteAccount(account._id));
  });
}

function change(
  job: Job,
  who: string,
  result: string,
  work: (services: Services, account: Account) => Promise<unknown>,
): Promise<Outcome> {
  return withServices(job, async (services) => {
    const { account, pageId = '' } = await findAccount(job, services, who);
    await work(services, account);
    return { text: `${who} ${result}.`, json: { pageId } };
  });
}

async function resetLinkFor({ logger }: Job, services: Services, account: Account): Promise<Outcome> {
  const link = await services.get(AccountLinks).create('reset', account);
  logger.info(`Give this link to ${accountName(account)}, to choose a password. It works once, within an hour.`);
  return { text: link, json: { link } };
}
