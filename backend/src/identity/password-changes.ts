import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { parseEmail, parseNewPassword } from '../../../domain/accounts/credentials';
import { storeIn } from '../platform/stores';
import type { SignedInCaller } from './access-token-strategy';
import { AccountLinks, linkExpired, type LinkKind } from './account-links';
import { AccountMail } from './account-mail';
import { type Account, Accounts } from './accounts';
import { PasswordCheck, wrongPassword } from './password-check';
import { hashPassword } from './passwords';
import { Sessions } from './sessions';

@Injectable()
export class PasswordChanges {
  constructor(
    private readonly accounts: Accounts,
    private readonly db: Db,
    private readonly links: AccountLinks,
    private readonly mail: AccountMail,
    private readonly passwords: PasswordCheck,
    private readonly sessions: Sessions,
  ) {}

  async mailResetLink(input: string, ip: string): Promise<void> {
    const email = parseEmail(input);
    await this.mail.sendLink('reset', email, await this.accounts.byEmail(email), ip);
  }

  /** Gives the account to whoever holds a link to its mailbox. Whoever had it loses their sessions and keys. */
  async takeOver(kind: LinkKind, token: string, password: string): Promise<Account> {
    // Checked first, so that a short password does not use up the link.
    parseNewPassword(password);
    const proven = await this.links.redeem(kind, token);
    const account = await this.accounts.confirm(proven, await hashPassword(password));
    if (!account) throw linkExpired();
    await this.signOutOthers(account._id);
    await storeIn(this.db, 'apiKeys').deleteMany({ accountId: account._id });
    return account;
  }

  /** How many keys `takeOver` would end. */
  keyCount({ _id: accountId }: Account): Promise<number> {
    return storeIn(this.db, 'apiKeys').countDocuments({ accountId });
  }

  async change(caller: SignedInCaller, currentPassword: string, password: string, ip: string): Promise<void> {
    parseNewPassword(password);
    const account = await this.passwords.recheck(caller.accountId, currentPassword, ip);
    await this.set(account, password, caller.sessionId);
  }

  /** Whoever knew the old password loses their sessions and links with it. */
  async set(account: Account, password: string, keptSessionId?: string): Promise<void> {
    if (!(await this.accounts.replacePassword(account, await hashPassword(password)))) throw wrongPassword();
    await this.signOutOthers(account._id, keptSessionId);
  }

  private async signOutOthers(accountId: string, keptSessionId = ''): Promise<void> {
    await this.links.revokeAll(accountId);
    await this.sessions.end({ accountId, _id: { $ne: keptSessionId } });
  }
}
