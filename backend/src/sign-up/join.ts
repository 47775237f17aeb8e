import { Injectable } from '@nestjs/common';
import { type Credentials, parseNewCredentials } from '@domain/accounts/credentials';
import { Invitations } from '../access/invitations';
import { type Account, Accounts } from '../identity/accounts';
import { signupsClosed } from '../identity/sign-in-gate';
import { Mailer } from '../platform/mail/mailer';
import { Settings } from '../platform/settings';
import { newAccount } from './new-account';

/** Makes an account with no page of its own, as a member of the one that it was invited to. */
@Injectable()
export class InvitedSignUp {
  constructor(
    private readonly accounts: Accounts,
    private readonly invitations: Invitations,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {}

  async join(token: string, credentials: Credentials, language: string): Promise<Account> {
    if (!this.settings.invitedSignups) throw signupsClosed(this.settings);
    // The sender has the link too, so it does not prove the address.
    const marks = { isUnconfirmed: this.mailer.isOn, isGuest: this.settings.signups !== 'open' };
    const account = await newAccount({ ...parseNewCredentials(credentials), ...marks, language });
    await this.invitations.accept(token, { accountId: account._id }, (session) =>
      this.accounts.insert(account, session),
    );
    return account;
  }
}
