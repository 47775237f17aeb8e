import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { plainCode } from '../../../../domain/accounts/credentials';
import { networkOf, RateLimit } from '../../platform/http/rate-limit';
import { keyedHash, Secrets } from '../../platform/secrets';
import { type Account, Accounts } from '../accounts';
import { type Address, addressKey } from '../addresses';
import { AccountLinks } from '../links/account-links';
import { type Message, Messenger } from '../messenger';
import { countingMisses, StoredLimits } from '../stored-limits';
import { TICKET_MINUTES, TicketKind, Tickets } from '../tickets';

const PURPOSES = {
  signIn: 'sign in to Linkfold',
  signUp: 'create your Linkfold account',
  link: 'add this address to a Linkfold account',
  reauthenticate: 'confirm a change to your Linkfold account',
};

/** A code works only for the purpose, address and session that it was sent for. */
export interface CodeUse {
  purpose: keyof typeof PURPOSES;
  to: Address;
  sessionId?: string;
}

const CODE = new TicketKind<{ codeHash: string }>('code');
const tokenOf = ({ purpose, to, sessionId = '' }: CodeUse) => `${purpose} ${sessionId} ${addressKey(to)}`;

/** Six-digit codes by mail or SMS. A new one replaces the last. */
@Injectable()
export class OneTimeCodes {
  private readonly perRecipient: RateLimit;
  private readonly perNetwork: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    private readonly links: AccountLinks,
    private readonly messenger: Messenger,
    private readonly tickets: Tickets,
    private readonly secrets: Secrets,
    limits: StoredLimits,
  ) {
    this.perRecipient = limits.create('code at', { what: 'wrong codes', count: 20, perMinutes: 24 * 60 });
    this.perNetwork = limits.create('code from', { what: 'wrong codes', count: 100, perMinutes: 15 });
  }

  send(use: CodeUse, ip: string): Promise<void> {
    return this.messenger.send(use.to, ip, () => this.write(use));
  }

  /** Only an account's address is sent anything. A mail also has a link, which does the same as the code. */
  sendForSignIn(to: Address, ip: string): Promise<void> {
    return this.messenger.sendDiscreetly(to, ip, async () => {
      const account = await this.accounts.byAddress(to);
      // Made either way, so that checking a guess takes as long without an account.
      const link = account && to.type === 'email' ? await this.newLink(account) : undefined;
      const message = await this.write({ purpose: 'signIn', to }, link);
      return account ? { ...message, to: account[to.type] } : undefined;
    });
  }

  /** Says whether the code is right, and leaves it working until `end`. */
  matches(use: CodeUse, code: string, ip: string): Promise<boolean> {
    const limits: [RateLimit, string][] = [
      [this.perNetwork, networkOf(ip)],
      [this.perRecipient, addressKey(use.to)],
    ];
    return countingMisses(limits, async () => {
      const sent = await this.tickets.attempt(CODE, tokenOf(use));
      return sent?.codeHash === this.hash(plainCode(code));
    });
  }

  /** Says whether there was one to end. */
  async end(use: CodeUse): Promise<boolean> {
    return (await this.tickets.redeem(CODE, tokenOf(use))) !== undefined;
  }

  async redeem(use: CodeUse, code: string, ip: string): Promise<boolean> {
    return (await this.matches(use, code, ip)) && this.end(use);
  }

  private async newLink(account: Account): Promise<string> {
    await this.links.revokeAll(account._id, 'sign-in');
    return this.links.create('sign-in', account);
  }

  private async write(use: CodeUse, link?: string): Promise<Message> {
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    await this.tickets.issue(CODE, { codeHash: this.hash(code) }, { token: tokenOf(use) });
    const purpose = PURPOSES[use.purpose].replace('address', use.to.type === 'phone' ? 'number' : 'address');
    const lines = [
      `${code} is your code to ${purpose}.`,
      ...(link ? ['Or open this link:', link] : []),
      `It works once, within ${TICKET_MINUTES} minutes. Never pass it on.`,
    ];
    return { subject: 'Your Linkfold code', text: lines.join(use.to.type === 'email' ? '\n\n' : ' ') };
  }

  private hash(code: string): string {
    return keyedHash(this.secrets.credentials, `code ${code}`);
  }
}
