import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Refusal } from '../../../domain/refusal';
import { Caller, Public, SignedInOnly } from '../platform/http/route-access';
import type { SignedInCaller } from './access-token-strategy';
import { type SignedInBody, SignInRequest } from './auth.dto';
import { BrowserSessions } from './browser-sessions';
import { Confirmation } from './confirmation';
import { PasswordCheck } from './password-check';
import { SessionCookies } from './session-cookies';
import { notSignedIn } from './sessions';

@Controller('api/auth')
export class AuthController {
  constructor(
    private readonly passwords: PasswordCheck,
    private readonly confirmation: Confirmation,
    private readonly sessions: BrowserSessions,
    private readonly cookies: SessionCookies,
  ) {}

  /** Sign in. The answer also sets the refresh cookie. */
  @Post('login')
  @Public()
  @HttpCode(200)
  async login(@Body() request: SignInRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInBody> {
    const account = await this.passwords.accountFor(request, reply.request.ip);
    if (!this.confirmation.isPendingFor(account)) return this.sessions.start(account, reply);
    this.cookies.notePasswordKnown(reply, account);
    throw new Refusal(
      'forbidden',
      'email_unconfirmed',
      'Please confirm your email first, with the link that we sent you.',
    );
  }

  /** Trade the refresh cookie for a new one and a new access token. */
  @Post('refresh')
  @Public()
  @HttpCode(200)
  async refresh(@Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInBody> {
    const signedIn = await this.sessions.refresh(reply);
    if (!signedIn) throw notSignedIn();
    return signedIn;
  }

  /** Like refresh, for a browser that may well be signed out: that is a 204, not an error. */
  @Post('resume')
  @Public()
  @HttpCode(200)
  async resume(@Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInBody | undefined> {
    const signedIn = await this.sessions.refresh(reply);
    if (!signedIn) void reply.status(204);
    return signedIn;
  }

  /** End the session of the refresh cookie or access token. */
  @Post('logout')
  @Public()
  @HttpCode(204)
  logout(@Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    return this.sessions.end(reply);
  }

  /** End every session of your account. */
  @Post('logout-everywhere')
  @SignedInOnly()
  @HttpCode(204)
  logoutEverywhere(
    @Caller() { accountId }: SignedInCaller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    return this.sessions.endAll(accountId, reply);
  }
}
