import { Body, Controller, Post, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiOperation } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type RegisteredBody, RegisterRequest } from '../identity/auth.dto';
import { BrowserSessions } from '../identity/browser-sessions';
import { Confirmation } from '../identity/confirmation';
import { GetUser } from '../identity/get-user';
import { SessionCookies } from '../identity/session-cookies';
import { networkOf, RateLimit } from '../platform/http/rate-limit';
import { Public } from '../platform/http/route-access';
import { Settings } from '../platform/settings';
import { Register } from './register';

@Controller('api/auth')
export class SignUpController {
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
  // Generated clients name their method after this.
  @ApiOperation({ operationId: 'AuthController_register' })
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
}
