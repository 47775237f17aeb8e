import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import type { SignedIn } from '@domain/api/auth';
import type { Account } from '../accounts';
import { GetUser } from '../get-user';
import { AccessTokens, bearerToken } from './access-tokens';
import { deviceName } from './device-name';
import { KnownBrowsers } from './known-browsers';
import { SessionCookies } from './session-cookies';
import { type Session, Sessions } from './sessions';

/** Sessions as HTTP sees them: an access token in the body, and a refresh token in a cookie. */
@Injectable()
export class BrowserSessions {
  constructor(
    private readonly sessions: Sessions,
    private readonly cookies: SessionCookies,
    private readonly known: KnownBrowsers,
    private readonly tokens: AccessTokens,
    private readonly queries: QueryBus,
  ) {}

  /** Only for `SignInGate`. The session ends again if `recheck` throws. */
  async start(account: Account, reply: FastifyReply, recheck: () => Promise<unknown>): Promise<SignedIn> {
    const session = await this.sessions.start(account, deviceName(reply.request.headers['user-agent']));
    try {
      await recheck();
    } catch (error) {
      await this.sessions.end({ _id: session._id });
      throw error;
    }
    return this.answer(session, reply);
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
    this.cookies.set(reply, this.sessions.refreshToken(session), session);
    await this.known.remember(reply, session.accountId);
    return { accessToken: this.tokens.issue(session), user };
  }
}
