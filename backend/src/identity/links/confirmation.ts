import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Throttled } from '@backend/platform/http/errors';
import { Mailer } from '@backend/platform/mail/mailer';
import { type Credentials, parseCredentials } from '@domain/accounts/credentials';
import { parseEmail } from '@domain/accounts/email';
import type { Registered } from '@domain/api/auth';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { type Account, Accounts, emailTaken } from '../accounts';
import { PasswordChanges } from '../passwords/password-changes';
import { PasswordCheck } from '../passwords/password-check';
import type { Proof } from '../proof';
import { SessionCookies } from '../sessions/session-cookies';
import { AccountLinks } from './account-links';
import { confirmationTopic, LinkMail } from './link-mail';
import type { ConfirmRequest } from './recovery.dto';

/** Proving that a new account's address is its owner's. */
@Injectable()
export class Confirmation {
  constructor(
    private readonly accounts: Accounts,
    private readonly links: AccountLinks,
    private readonly mail: LinkMail,
    private readonly mailer: Mailer,
    private readonly passwords: PasswordCheck,
    private readonly changes: PasswordChanges,
    private readonly cookies: SessionCookies,
  ) {}

  /** Only accounts made while mail was on ever wait, and only while it stays on. */
  isPendingFor(account: Account): boolean {
    return account.isUnconfirmed === true && this.mailer.isOn;
  }

  /** Why an account that awaits confirmation cannot sign in. */
  async refusalFor(account: Account): Promise<Refusal> {
    const refusal = await this.mailer.refusalOf(confirmationTopic(account));
    const confirmationSent = !refusal && (await this.links.hasWorking('confirm', account));
    const message = confirmationSent
      ? msg.confirmFirst()
      : refusal?.code === 'mail_refused'
        ? msg.confirmFirstRefused()
        : msg.confirmFirstUnsent();
    return new Refusal('forbidden', 'email_unconfirmed', message, { confirmationSent });
  }

  /** The account exists whatever comes of the mail, and can ask again. */
  async begin(account: Account, ip: string): Promise<Pick<Registered, 'confirmationSent' | 'isMailDelayed'>> {
    try {
      const outcome = await this.mail.sendConfirmation(account, account.email ?? '', ip);
      return { confirmationSent: true, ...(outcome === 'delayed' && { isMailDelayed: true }) };
    } catch (error) {
      if (error instanceof Refusal || error instanceof Throttled) return { confirmationSent: false };
      throw error;
    }
  }

  /** Without this, a mistyped address would hold its username for good. Repeating it only mails again. */
  async correctEmail(credentials: Credentials, input: string, ip: string): Promise<Account> {
    const { email: oldEmail, password } = parseCredentials(credentials);
    const email = parseEmail(input);
    const isRepeat = !(await this.accounts.byEmail(oldEmail));
    const address = { type: 'email', value: isRepeat ? email : oldEmail } as const;
    const account = await this.passwords.accountFor(address, password, { ip });
    if (!this.isPendingFor(account)) throw alreadyConfirmed();
    const holder = await this.accounts.byEmail(email);
    if (holder && holder._id !== account._id) throw emailTaken();
    // Send first: if the mail fails, the account keeps its old address and the form can be resubmitted.
    await this.mail.sendConfirmation(account, email, ip);
    if (!(await this.accounts.correctEmail(account._id, email))) throw alreadyConfirmed();
    return account;
  }

  async complete({ token, password, keep }: ConfirmRequest, request: FastifyRequest): Promise<Proof> {
    if (password !== undefined) return this.changes.proofOfReset({ kind: 'confirm', token }, password, keep);
    const account = await this.links.peek('confirm', token);
    return { ...this.proofByMail(account, request, true), link: { kind: 'confirm', token }, keep };
  }

  /** Anyone can sign up with anyone's address, so that password stays only if this browser has shown that it knows it. */
  proofByMail(account: Account, request: FastifyRequest, isFirst = account.isUnconfirmed): Proof {
    const dropsPassword = isFirst && !this.cookies.knowsPassword(request, account);
    return { account, isByMail: true, newPasswordHash: dropsPassword ? null : undefined };
  }
}

const alreadyConfirmed = () => new Refusal('forbidden', 'email_confirmed', msg.emailConfirmed());
