import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Charge, giveBackAll, hasRoom, takeAll } from '@backend/platform/http/charges';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { SiteBrand } from '@backend/platform/site-brand';
import { plainCode } from '@domain/accounts/credentials';
import { msg } from '@domain/messages/account.generated';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { type Account, Accounts } from '../accounts';
import { type Address, addressKey } from '../addresses';
import { countingMisses, type Requester, subjectFor } from '../guesses';
import { AccountLinks } from '../links/account-links';
import { type Outgoing, Messenger } from '../messenger';
import { TICKET_MINUTES, TicketKind, Tickets } from '../tickets';

const FIRST_LINES = {
  signIn: mailMsg.codeToSignIn,
  signUp: mailMsg.codeToSignUp,
  link: mailMsg.codeToLink,
  changeEmail: mailMsg.codeToChangeEmail,
  reauthenticate: mailMsg.codeToReauthenticate,
};

/** A code works only for the purpose, address and session that it was sent for. */
export interface CodeUse {
  purpose: keyof typeof FIRST_LINES;
  to: Address;
  sessionId?: string;
}

const WHEN_LOCKED = { email: msg.linkStillWorks(), phone: msg.askForTextWithLink() };

const CODE = new TicketKind<{ codeHash: string }>('code');
const tokenOf = ({ purpose, to, sessionId = '' }: CodeUse) => `${purpose} ${sessionId} ${addressKey(to)}`;

/** Six-digit codes by mail or SMS. A new one replaces the last. */
@Injectable()
export class OneTimeCodes {
  private readonly perRecipient: RateLimit;
  private readonly perRecipientAndNetwork: RateLimit;
  private readonly perNetwork: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    private readonly links: AccountLinks,
    private readonly messenger: Messenger,
    private readonly tickets: Tickets,
    private readonly secrets: Secrets,
    private readonly brand: SiteBrand,
    limits: StoredLimits,
  ) {
    const daily = { what: msg.wrongCodes(), perMinutes: 24 * 60 };
    this.perRecipient = limits.create('code at', { ...daily, count: 20 });
    this.perRecipientAndNetwork = limits.create('code at and from', { ...daily, count: 10 });
    this.perNetwork = limits.create('code from', { what: msg.wrongCodes(), count: 100, perMinutes: 15 });
  }

  async send(use: CodeUse, by: Requester, language: string): Promise<void> {
    const purpose = use.purpose === 'reauthenticate' ? use.purpose : 'verify';
    await this.messenger.send({ to: use.to, by, purpose }, () => this.write(use, language));
  }

  /** Only an account's address is sent anything. A link does the same as the code, and wrong guesses cannot end it. */
  sendForSignIn(to: Address, by: Requester, requestLanguage: string): Promise<void> {
    return this.messenger.sendDiscreetly({ to, by, purpose: 'signIn' }, async () => {
      const account = await this.accounts.byAddress(to);
      const use = { purpose: 'signIn', to } as const;
      // A link makes a text twice as dear, so it is added only once codes are being refused.
      const needsLink = to.type === 'email' || !(await hasRoom(this.chargesForGuess(use, by)));
      const link = account && needsLink ? await this.newLink(account, to) : undefined;
      // Made either way, so that checking a guess takes as long without an account.
      const message = await this.write(use, account?.language ?? requestLanguage, link);
      return account
        ? { ...message, to: account[to.type], accountId: account._id, isUnconfirmed: account.isUnconfirmed }
        : undefined;
    });
  }

  /** Says whether the code is right, and leaves it working until `end`. */
  matches(use: CodeUse, code: string, by: Requester): Promise<boolean> {
    const charges: Charge[] = by.isOwner ? [] : [[this.perNetwork, networkOf(by.ip)]];
    return countingMisses(charges, () => this.guess(use, code, by));
  }

  /** Says whether there was one to end. */
  async end(use: CodeUse): Promise<boolean> {
    return (await this.tickets.redeem(CODE, tokenOf(use))) !== undefined;
  }

  /** Ends the codes that would sign in to the account. */
  async endForSignIn(account: Account): Promise<void> {
    for (const type of ['email', 'phone'] as const) {
      const value = account[type];
      if (value) await this.end({ purpose: 'signIn', to: { type, value } });
    }
  }

  async redeem(use: CodeUse, code: string, by: Requester): Promise<boolean> {
    return (await this.matches(use, code, by)) && this.end(use);
  }

  /** With no code to hit, a guess does not count against the address. */
  private async guess(use: CodeUse, code: string, by: Requester): Promise<boolean> {
    const charges = this.chargesForGuess(use, by);
    await takeAll(charges, use.purpose === 'signIn' ? WHEN_LOCKED[use.to.type] : undefined);
    const sent = await this.tickets.attempt(CODE, tokenOf(use), by);
    const isRight = sent?.codeHash === this.hash(plainCode(code));
    if (isRight || !sent) await giveBackAll(charges);
    return isRight;
  }

  private chargesForGuess({ purpose, to }: CodeUse, by: Requester): Charge[] {
    const subject = subjectFor(by, `${purpose} ${addressKey(to)}`);
    return [
      [this.perRecipientAndNetwork, `${networkOf(by.ip)} ${subject}`],
      [this.perRecipient, subject],
    ];
  }

  private async newLink(account: Account, to: Address): Promise<string> {
    await this.links.revokeAll(account._id, 'sign-in');
    return this.links.create('sign-in', account, { textedTo: to.type === 'phone' ? to.value : undefined });
  }

  private async write(use: CodeUse, language: string, link?: string): Promise<Outgoing> {
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    await this.tickets.issue(CODE, { codeHash: this.hash(code) }, { token: tokenOf(use) });
    const paragraphs = [
      FIRST_LINES[use.purpose]({ code, type: use.to.type, site: this.brand.name }),
      ...(link ? [mailMsg.orOpenLink(), link] : []),
      mailMsg.codeWorksOnce({ minutes: TICKET_MINUTES }),
    ];
    return {
      language,
      subject: mailMsg.codeSubject({ site: this.brand.name }),
      paragraphs,
      topic: `code ${tokenOf(use)}`,
      lastsMinutes: TICKET_MINUTES,
    };
  }

  private hash(code: string): string {
    return keyedHash(this.secrets.credentials, `code ${code}`);
  }
}
