import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import type { SignedIn } from '../../../domain/api/auth';
import { Refusal } from '../../../domain/refusal';
import { Settings } from '../platform/settings';
import { AccessTokens, bearerToken } from './access-tokens';
import { Accounts, type Account } from './accounts';
import { GetUser } from './get-user';
import { invalidCredentials } from './password-check';
import { SessionCookies } from './session-cookies';
import { Sessions, type Session } from './sessions';

/** Sessions as HTTP sees them: an access token in the body, and a refresh token in a cookie. */
@Injectable()
export class BrowserSessions {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly cookies: SessionCookies,
    private readonly tokens: AccessTokens,
    private readonly queries: QueryBus,
    private readonly settings: Settings,
  ) {}

  async start(account: Account, reply: FastifyReply): Promise<SignedIn> {
    const session = await this.sessions.start(account);
    // Check again: a reset or block since the password check could not have ended this new session.
    const current = await this.accounts.byId(account._id);
    if (current?.passwordHash === account.passwordHash && !current.isBlocked) return this.answer(session, reply);
    await this.sessions.end({ _id: session._id });
    if (!current?.isBlocked) throw invalidCredentials();
    throw new Refusal(
      'forbidden',
      'account_blocked',
      `This account has been blocked. Contact ${this.settings.operator}.`,
    );
  }

  async refresh(reply: FastifyReply): Promise<SignedIn | undefined> {
    const refreshToken = this.cookies.refreshToken(reply.request);
    const session = refreshToken && (await this.sessions.rotate(refreshToken));
    return session ? this.answer(session, reply) : undefined;
  }

  async end(reply: FastifyReply): Promise<void> {
    const { request } = reply;
    const ids = [
      this.sessions.sessionIdOf(this.cookies.refreshToken(request) ?? ''),
      this.tokens.read(bearerToken(request.headers.authorization), { ignoreExpiration: true })?.sid,
    ];
    await this.sessions.end({ _id: { $in: ids.filter((id) => id !== undefined) } });
    this.cookies.clear(reply);
  }

  async endAll(accountId: string, reply: FastifyReply): Promise<void> {
    await this.sessions.end({ accountId });
    this.cookies.clear(reply);
  }

  private async answer(session: Session, reply: FastifyReply): Promise<SignedIn> {
    const user = await this.queries.execute(new GetUser(session.accountId));
    this.cookies.set(reply, this.sessions.refreshToken(session), session.accountId);
    return { accessToken: this.tokens.issue(session), user };
  }
}
