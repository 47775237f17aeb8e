import { Injectable } from '@nestjs/common';
import { parseEmail, type Credentials } from '../../../domain/accounts/credentials';
import { Refusal } from '../../../domain/refusal';
import { Throttled } from '../http/errors';
import { Mailer } from '../mail/mailer';
import { AccountLinks } from './account-links';
import { AccountMail } from './account-mail';
import { Accounts, type Account } from './accounts';
import { PasswordCheck } from './password-check';

/** Proving that a new account's address is its owner's. */
@Injectable()
export class Confirmation {
  constructor(
    private readonly accounts: Accounts,
    private readonly links: AccountLinks,
    private readonly mail: AccountMail,
    private readonly mailer: Mailer,
    private readonly passwords: PasswordCheck,
  ) {}

  /** Only accounts made while mail was on ever wait, and only while it stays on. */
  isPendingFor(account: Account): boolean {
    return account.isUnconfirmed === true && this.mailer.isOn;
  }

  /** Says whether the mail went out. The account exists either way, and can ask again. */
  async begin(account: Account, ip: string): Promise<boolean> {
    try {
      await this.mail.sendLink('confirm', account.email, account, ip);
      return true;
    } catch (error) {
      if (error instanceof Refusal || error instanceof Throttled) return false;
      throw error;
    }
  }

  async resend(input: string, ip: string): Promise<void> {
    const email = parseEmail(input);
    const account = await this.accounts.byEmail(email);
    await this.mail.sendLink('confirm', email, account?.isUnconfirmed ? account : null, ip);
  }

  /** Without this, a mistyped address would hold its username for good. */
  async correctEmail(credentials: Credentials, newEmail: string, ip: string): Promise<void> {
    const email = parseEmail(newEmail);
    const account = await this.passwords.accountFor(credentials, ip);
    if (!this.isPendingFor(account)) {
      throw new Refusal('forbidden', 'email_confirmed', 'Contact support to change your email address');
    }
    await this.accounts.setEmail(account._id, email);
    await this.mail.sendLink('confirm', email, { ...account, email }, ip);
  }

  async complete(token: string): Promise<Account> {
    const account = await this.links.redeem('confirm', token);
    await this.accounts.update(account._id, { isUnconfirmed: false });
    return account;
  }
}
