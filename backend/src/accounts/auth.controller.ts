import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { notSignedIn, Public } from './access';
import { RegisterRequest, SignInRequest, type SignedInBody } from './auth.dto';
import { BrowserSessions } from './browser-sessions';
import { Register } from './register';
import { SignIn } from './sign-in';

@Controller('api/auth')
export class AuthController {
  constructor(
    private readonly commands: CommandBus,
    private readonly sessions: BrowserSessions,
  ) {}

  /** Create an account and its draft page, and sign in. */
  @Post('register')
  @Public()
  async register(
    @Body() request: RegisterRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedInBody> {
    return this.sessions.start(await this.commands.execute(new Register(request, 'app')), reply);
  }

  /** Sign in. The answer also sets the refresh cookie. */
  @Post('login')
  @Public()
  @HttpCode(200)
  async login(@Body() request: SignInRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInBody> {
    return this.sessions.start(await this.commands.execute(new SignIn(request, reply.request.ip)), reply);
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
}
