import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { type Account, Accounts } from '../accounts';
import type { Address } from '../addresses';
import type { Requester } from '../guesses';
import { SessionCookies } from './session-cookies';

const ACCOUNTS_PER_BROWSER = 10;

/** Remembers which accounts a browser has signed in to, so that strangers' guesses cannot lock it out (a "device cookie"). */
@Injectable()
export class KnownBrowsers {
  constructor(
    private readonly accounts: Accounts,
    private readonly cookies: SessionCookies,
    private readonly secrets: Secrets,
  ) {}

  async remember(reply: FastifyReply, accountId: string): Promise<void> {
    const mark = this.markOf(await this.accounts.of({ accountId }));
    const marks = new Set([mark, ...this.cookies.browserMarks(reply.request)]);
    this.cookies.noteBrowserMarks(reply, [...marks].slice(0, ACCOUNTS_PER_BROWSER));
  }

  knows(request: FastifyRequest, account: Pick<Account, '_id' | 'passwordHash'>): boolean {
    return this.cookies.browserMarks(request).includes(this.markOf(account));
  }

  async requester(request: FastifyRequest, address: Address): Promise<Requester> {
    const account = await this.accounts.byAddress(address);
    return { ip: request.ip, isOwner: account !== null && this.knows(request, account) };
  }

  /** It changes with the password, so an intruder's browser is a stranger again. */
  private markOf({ _id, passwordHash = '' }: Pick<Account, '_id' | 'passwordHash'>): string {
    return keyedHash(this.secrets.credentials, `browser ${_id} ${passwordHash}`).slice(0, 22);
  }
}
