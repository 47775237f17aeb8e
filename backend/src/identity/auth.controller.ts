import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Refusal } from '../../../domain/refusal';
import { Caller, NotForKeys, notSignedIn, Public, type SignedInCaller } from '../access/access-guard';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { Settings } from '../platform/settings';
import { Register } from '../sign-up/register';
import { RegisterRequest, SignInRequest, type RegisteredBody, type SignedInBody } from './auth.dto';
import { BrowserSessions } from './browser-sessions';
import { Confirmation } from './confirmation';
import { GetUser } from './get-user';
import { SessionCookies } from './session-cookies';
import { SignIn } from './sign-in';

@Controller('api/auth')
@NotForKeys()
export class AuthController {
  private readonly signUps: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly confirmation: Confirmation,
    private readonly sessions: BrowserSessions,
    private readonly cookies: SessionCookies,
    settings: Settings,
  ) {
    this.signUps = new RateLimit(settings, { what: 'sign-ups from your network', count: 120, perMinutes: 60 });
  }

  /** Create an account and its draft page. Signs in, unless the address has to be confirmed first. */
  @Post('register')
  @Public()
  async register(
    @Body() request: RegisterRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RegisteredBody> {
    await this.signUps.take(networkOf(reply.request.ip));
    const account = await this.commands.execute(new Register(request, 'app'));
    if (!this.confirmation.isPendingFor(account)) return this.sessions.start(account, reply);
    this.cookies.notePasswordKnown(reply, account);
    const confirmationSent = await this.confirmation.begin(account, reply.request.ip);
    return { user: await this.queries.execute(new GetUser(account._id)), confirmationSent };
  }

  /** Sign in. The answer also sets the refresh cookie. */
  @Post('login')
  @Public()
  @HttpCode(200)
  async login(@Body() request: SignInRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInBody> {
    const account = await this.commands.execute(new SignIn(request, reply.request.ip));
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
  @ApiBearerAuth()
  @HttpCode(204)
  logoutEverywhere(
    @Caller() { accountId }: SignedInCaller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    return this.sessions.endAll(accountId, reply);
  }
}
