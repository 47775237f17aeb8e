import { Body, Controller, Get, HttpCode, Ip, Post } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiNoContentResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { SignedIn, SignInMethods, UserView } from '@domain/api/auth';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { AnswersWith } from '../platform/http/bodies';
import { Caller, Public, Reply, SignedInOnly } from '../platform/http/route-access';
import { Settings } from '../platform/settings';
import { notSignedIn } from './accounts';
import { parseLogin } from './addresses';
import { ChallengeRequest, SignInRequest } from './auth.dto';
import { Captcha } from './captcha';
import { GetUser } from './get-user';
import { Confirmation } from './links/confirmation';
import { Passkeys } from './passkeys/passkeys';
import { PasswordCheck } from './passwords/password-check';
import { SecurityNotices } from './security-notices';
import type { SignedInCaller } from './sessions/access-token-strategy';
import { BrowserSessions } from './sessions/browser-sessions';
import { KnownBrowsers } from './sessions/known-browsers';
import { SessionCookies } from './sessions/session-cookies';
import { SignInGate } from './sign-in-gate';

@Controller('api/auth')
export class AuthController {
  constructor(
    private readonly passwords: PasswordCheck,
    private readonly confirmation: Confirmation,
    private readonly gate: SignInGate,
    private readonly captcha: Captcha,
    private readonly passkeys: Passkeys,
    private readonly notices: SecurityNotices,
    private readonly queries: QueryBus,
    private readonly settings: Settings,
    private readonly sessions: BrowserSessions,
    private readonly cookies: SessionCookies,
    private readonly known: KnownBrowsers,
  ) {}

  /** List the ways to sign in that this site has set up. */
  @Get('methods')
  @Public()
  async methods(): Promise<SignInMethods> {
    const { smtpUrl, sms, solana, captcha, providers } = this.settings;
    return {
      emailCodes: smtpUrl !== undefined,
      phone: sms !== undefined,
      passkeys: await this.passkeys.state(),
      providers: providers.map(({ id, name, domains }) => ({ id, name, domains })),
      solana,
      captcha,
    };
  }

  /** Get a proof-of-work challenge, in the format of ALTCHA v2. It works once, within 10 minutes. */
  @Post('captcha')
  @Public()
  @HttpCode(200)
  puzzle(@Ip() ip: string): Promise<object> {
    return this.captcha.puzzle(ip);
  }

  /** Sign in. The answer also sets the refresh cookie. With a second factor, it is a 401 that has a `challenge`. */
  @Post('login')
  @Public()
  @HttpCode(200)
  async login(@Body() request: SignInRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    const { address, password } = parseLogin(request, this.settings);
    const by = await this.known.requester(reply.request, address);
    const account = await this.captcha.guardSignIn(address, by.ip, request.captchaToken, () =>
      this.passwords.accountFor(address, password, by),
    );
    if (this.confirmation.isPendingFor(account)) this.cookies.notePasswordKnown(reply, account);
    return this.gate.admit({ account }, reply);
  }

  /** Finish a sign-in with the second factor. A challenge allows five tries, within 10 minutes. */
  @Post('challenge')
  @Public()
  @HttpCode(200)
  challenge(@Body() { challenge, code }: ChallengeRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    return this.gate.admitWithSecondFactor(challenge, code, reply);
  }

  /** Read your account. */
  @Get('user')
  @SignedInOnly()
  user(@Caller() { accountId }: SignedInCaller): Promise<UserView> {
    return this.queries.execute(new GetUser(accountId));
  }

  /** Trade the refresh cookie for a new one and a new access token. */
  @Post('refresh')
  @Public()
  @HttpCode(200)
  async refresh(@Reply() reply: FastifyReply): Promise<SignedIn> {
    const signedIn = await this.sessions.refresh(reply);
    if (!signedIn) throw notSignedIn();
    return signedIn;
  }

  /** Like refresh, for a browser that may well be signed out: that is a 204, not an error. */
  @Post('resume')
  @Public()
  @HttpCode(200)
  @AnswersWith(200, 'SignedIn')
  @ApiNoContentResponse()
  async resume(@Reply() reply: FastifyReply): Promise<SignedIn | undefined> {
    const signedIn = await this.sessions.refresh(reply);
    if (!signedIn) void reply.status(204);
    return signedIn;
  }

  /** End the session of the refresh cookie or access token. */
  @Post('logout')
  @Public()
  @HttpCode(204)
  logout(@Reply() reply: FastifyReply): Promise<void> {
    return this.sessions.end(reply);
  }

  /** End every session of your account. */
  @Post('logout-everywhere')
  @SignedInOnly()
  @HttpCode(204)
  async logoutEverywhere(@Caller() { accountId }: SignedInCaller, @Reply() reply: FastifyReply): Promise<void> {
    await this.sessions.endAll(accountId, reply);
    await this.notices.tell(accountId, mailMsg.allSignedOut());
  }
}
