import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { OperatorCommand } from '../../../domain/page/commands';
import { pageNotFound } from '../../../domain/page/decide';
import { invalid, Refusal } from '../../../domain/refusal';
import { Memberships } from '../access/memberships';
import { type Account, Accounts } from '../identity/accounts';
import { Erasure } from '../operator/erasure/erasure';
import { ChangePage } from '../pages/change-page';
import { GetMyPages } from '../pages/get-my-pages';
import { findPageId } from './arguments';
import type { Job } from './job';

export type Services = INestApplicationContext;

/** By its address, or by the username of a page that it alone owns. `pageId` is that page, or else its first. */
export async function findAccount(
  job: Job,
  services: Services,
  who: string,
): Promise<{ account: Account; pageId?: string }> {
  const [accounts, memberships] = [services.get(Accounts), services.get(Memberships)];
  if (/.@/.test(who)) {
    const account = await accounts.byEmail(who);
    if (!account) throw new Refusal('missing', 'account_not_found', `No account has the email "${who}"`);
    return { account, pageId: (await memberships.find(account._id))?.pageId };
  }
  const pageId = await findPageId(job, who);
  const owners = await memberships.list({ pageId, role: 'owner' });
  const [email, ...others] = (await accounts.emailsOf(owners.map(({ accountId }) => accountId))).values();
  if (!email) throw pageNotFound();
  if (others.length === 0) return { ...(await findAccount(job, services, email)), pageId };
  throw invalid('several_owners', `${who} has several owners. Name one by email: ${[email, ...others].join(', ')}`);
}

export const pagesOf = (services: Services, { _id }: Account) => services.get(QueryBus).execute(new GetMyPages(_id));

export const changePage = (services: Services, pageId: string, command: OperatorCommand) =>
  services.get(CommandBus).execute(new ChangePage({ pageId, origin: 'cli' }, command));

export async function finishErasing(services: Services, pageIds: string[]): Promise<void> {
  if (await services.get(Erasure).finish(pageIds)) return;
  throw new Refusal(
    'unavailable',
    'erasure_unfinished',
    'It is gone for everyone. A running server will finish erasing its data.',
  );
}
