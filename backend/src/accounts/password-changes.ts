import { Injectable } from '@nestjs/common';
import { parseEmail, parseNewPassword } from '../../../domain/accounts/credentials';
import type { SignedInCaller } from './access';
import { AccountLinks } from './account-links';
import { AccountMail } from './account-mail';
import { Accounts, type Account } from './accounts';
import { ApiKeys } from './api-keys';
import { PasswordCheck } from './password-check';
import { hashPassword } from './passwords';
import { Sessions } from './sessions';

@Injectable()
export class PasswordChanges {
  constructor(
    private readonly accounts: Accounts,
    private readonly keys: ApiKeys,
    private readonly links: AccountLinks,
    private readonly mail: AccountMail,
    private readonly passwords: PasswordCheck,
    private readonly sessions: Sessions,
  ) {}

  async mailResetLink(input: string, ip: string): Promise<void> {
    const email = parseEmail(input);
    await this.mail.sendLink('reset', email, await this.accounts.byEmail(email), ip);
  }

  async reset(token: string, password: string): Promise<Account> {
    // Checked first, so that a short password does not use up the link.
    parseNewPassword(password);
    const account = await this.links.redeem('reset', token);
    await this.set(account._id, password);
    // A reset is how an account is taken back, and whoever had it may have left a key.
    await this.keys.revokeAll(account.pageId);
    return account;
  }

  async change(caller: SignedInCaller, currentPassword: string, password: string, ip: string): Promise<void> {
    parseNewPassword(password);
    const account = await this.passwords.recheck(caller.accountId, currentPassword, ip);
    await this.set(account._id, password, caller.sessionId);
  }

  /** Whoever knew the old password loses their sessions and links with it. */
  async set(accountId: string, password: string, keptSessionId = ''): Promise<void> {
    await this.accounts.update(accountId, { passwordHash: await hashPassword(password), isUnconfirmed: false });
    await this.links.revokeAll(accountId);
    await this.sessions.end({ accountId, _id: { $ne: keptSessionId } });
  }
}
