import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { parseEmail, type Credentials } from '../../../domain/accounts/credentials';
import { Refusal } from '../../../domain/refusal';
import { Throttled } from '../platform/http/errors';
import { Mailer } from '../platform/mailer';
import { newSecret } from '../platform/secrets';
import { AccountLinks, linkExpired } from './account-links';
import { AccountMail } from './account-mail';
import { Accounts, emailTaken, type Account } from './accounts';
import { PasswordChanges } from './password-changes';
import { PasswordCheck } from './password-check';
import type { ConfirmRequest } from './recovery.dto';
import { SessionCookies } from './session-cookies';

/** Proving that a new account's address is its owner's. */
@Injectable()
export class Confirmation {
  constructor(
    private readonly accounts: Accounts,
    private readonly links: AccountLinks,
    private readonly mail: AccountMail,
    private readonly mailer: Mailer,
    private readonly passwords: PasswordCheck,
    private readonly changes: PasswordChanges,
    private readonly cookies: SessionCookies,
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

  /** Without this, a mistyped address would hold its username for good. Repeating it only mails again. */
  async correctEmail({ email: oldEmail, password }: Credentials, input: string, ip: string): Promise<Account> {
    const email = parseEmail(input);
    const isRepeat = !(await this.accounts.byEmail(oldEmail));
    const account = await this.passwords.accountFor({ email: isRepeat ? email : oldEmail, password }, ip);
    if (!this.isPendingFor(account)) throw alreadyConfirmed();
    const holder = await this.accounts.byEmail(email);
    if (holder && holder._id !== account._id) throw emailTaken();
    // Send first: if the mail fails, the account keeps its old address and the form can be resubmitted.
    await this.mail.sendLink('confirm', email, { ...account, email }, ip);
    if (!(await this.accounts.correctEmail(account._id, email))) throw alreadyConfirmed();
    return account;
  }

  /** Anyone can sign up with anyone's address, so the password stays only if this browser has shown that it knows it. */
  async complete({ token, password }: ConfirmRequest, request: FastifyRequest): Promise<Account> {
    const keepsPassword = this.cookies.knowsPassword(request, await this.links.peek('confirm', token));
    if (password !== undefined || !keepsPassword)
      return this.changes.takeOver('confirm', token, password ?? newSecret());
    const account = await this.accounts.confirm(await this.links.redeem('confirm', token));
    if (!account) throw linkExpired();
    return account;
  }
}

const alreadyConfirmed = () =>
  new Refusal('forbidden', 'email_confirmed', 'Contact support to change your email address');
