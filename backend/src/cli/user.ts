import { Refusal } from '../../../domain/refusal';
import { AccountLinks } from '../accounts/account-links';
import { Accounts, type Account } from '../accounts/accounts';
import { findPageId } from './arguments';
import type { Job, Outcome } from './job';
import { withServices } from './services';

export function resetLink(job: Job, who: string): Promise<Outcome> {
  return withServices(job, async (services) => {
    const account = await findAccount(job, services.get(Accounts), who);
    const link = await services.get(AccountLinks).create('reset', account);
    job.logger.info(`Give this link to ${account.email}. It works once, within an hour.`);
    return { text: link, json: { link } };
  });
}

async function findAccount(job: Job, accounts: Accounts, who: string): Promise<Account> {
  const account = await (/.@/.test(who) ? accounts.byEmail(who) : accounts.byPageId(await findPageId(job, who)));
  if (!account) throw new Refusal('missing', 'account_not_found', `No account has the email "${who}"`);
  return account;
}
