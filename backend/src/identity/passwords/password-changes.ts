import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { parseNewPassword } from '../../../../domain/accounts/credentials';
import type { LinkKind } from '../../../../domain/api/auth';
import { storeIn } from '../../platform/stores';
import { type Account, Accounts } from '../accounts';
import { AccountLinks, linkExpired } from '../links/account-links';
import type { Proof } from '../proof';
import { Sessions } from '../sessions/sessions';
import { wrongPassword } from './password-check';
import { hashPassword } from './passwords';

@Injectable()
export class PasswordChanges {
  constructor(
    private readonly accounts: Accounts,
    private readonly db: Db,
    private readonly links: AccountLinks,
    private readonly sessions: Sessions,
  ) {}

  /** What a link proves when its holder chooses the password. */
  async proofOfReset(kind: LinkKind, token: string, password: string): Promise<Proof> {
    // Checked first, so that a short password does not use up the link.
    parseNewPassword(password);
    const account = await this.links.redeem(kind, token);
    return { account, isByMail: true, newPasswordHash: await hashPassword(password) };
  }

  /** Confirms the address. With a new password, or null for none, whoever had the account loses their sessions, keys and apps. */
  async claim(proven: Pick<Account, '_id' | 'email'>, passwordHash?: string | null): Promise<Account> {
    const account = await this.accounts.confirm(proven, passwordHash);
    if (!account) throw linkExpired();
    if (passwordHash === undefined) return account;
    await this.signOutOthers(account._id);
    for (const name of ['apiKeys', 'connectedApps'] as const)
      await storeIn(this.db, name).deleteMany({ accountId: account._id });
    return account;
  }

  /** How many keys `claim` would end. */
  keyCount({ _id: accountId }: Account): Promise<number> {
    return storeIn(this.db, 'apiKeys').countDocuments({ accountId });
  }

  /** Whoever knew the old password loses their sessions and links with it. */
  async set(account: Account, password: string, keptSessionId?: string): Promise<void> {
    if (!(await this.accounts.replacePassword(account, await hashPassword(password)))) throw wrongPassword();
    await this.signOutOthers(account._id, keptSessionId);
  }

  private async signOutOthers(accountId: string, sessionId?: string): Promise<void> {
    await this.links.revokeAll(accountId);
    await this.sessions.endOthers({ accountId, sessionId });
  }
}
