import type { INestApplicationContext } from '@nestjs/common';
import { AccountLinks } from '../accounts/account-links';
import { Accounts, type Account } from '../accounts/accounts';
import type { Installation } from '../installation/installation';
import { OperatorError } from '../installation/operator-error';
import { UsernameClaims } from '../pages/username-claims';
import { withServices } from './services';

export function printResetLink(installation: Installation, who: string): Promise<void> {
  return withServices(installation, async (services) => {
    const account = await findAccount(services, who);
    installation.logger.info(`Give this link to ${account.email}. It works once, within an hour.`);
    console.log(await services.get(AccountLinks).create('reset', account));
  });
}

async function findAccount(services: INestApplicationContext, who: string): Promise<Account> {
  const accounts = services.get(Accounts);
  const pageId = await services.get(UsernameClaims).holderOf(who);
  const account = await (pageId ? accounts.byPageId(pageId) : accounts.byEmail(who));
  if (!account) throw new OperatorError(`No account has the username or email "${who}".`);
  return account;
}
