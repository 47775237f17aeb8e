import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ifGiven } from '@domain/changes';
import { Accounts } from '../identity/accounts';
import { AccessTokens, bearerToken } from '../identity/sessions/access-tokens';
import { SessionCookies } from '../identity/sessions/session-cookies';
import { Sessions } from '../identity/sessions/sessions';
import { ApiKeys, isApiKey } from './api-keys';
import { Memberships } from './memberships';

/** For a public route that gives more to a page's team or an operator, whose browser may send only a cookie. */
@Injectable()
export class OptionalSignIn {
  constructor(
    private readonly cookies: SessionCookies,
    private readonly sessions: Sessions,
    private readonly tokens: AccessTokens,
    private readonly accounts: Accounts,
    private readonly keys: ApiKeys,
    private readonly memberships: Memberships,
  ) {}

  async isOperator({ headers }: FastifyRequest): Promise<boolean> {
    const accountId = await this.accountOf(this.cookies.sessionId(headers.cookie));
    const account = await ifGiven(accountId, (id) => this.accounts.byId(id));
    return account?.isOperator === true && !account.isBlocked;
  }

  async isMember({ headers }: FastifyRequest, pageId: string): Promise<boolean> {
    const token = bearerToken(headers.authorization);
    if (token && isApiKey(token)) return (await this.keys.holderOf(token)).pageId === pageId;
    const accountId = await this.accountOf(this.tokens.read(token)?.sid ?? this.cookies.sessionId(headers.cookie));
    return accountId !== undefined && (await this.memberships.find(accountId, pageId)) !== null;
  }

  /** A cookie or token outlasts its session, so that is looked up. */
  private async accountOf(sessionId: string | undefined): Promise<string | undefined> {
    return (await ifGiven(sessionId, (id) => this.sessions.find(id)))?.accountId;
  }
}
