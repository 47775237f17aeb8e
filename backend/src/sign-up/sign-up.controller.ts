import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiOperation } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Registered, SignedIn } from '@domain/api/auth';
import type { InvitationPreview } from '@domain/api/team';
import { msg } from '@domain/messages/account.generated';
import { Invitations } from '../access/invitations';
import { InvitationRequest } from '../access/team.dto';
import { Workspaces } from '../access/workspaces';
import type { Account } from '../identity/accounts';
import { parseLogin } from '../identity/addresses';
import { Captcha } from '../identity/captcha';
import { GetUser } from '../identity/get-user';
import { Confirmation } from '../identity/links/confirmation';
import { SessionCookies } from '../identity/sessions/session-cookies';
import { SignInGate } from '../identity/sign-in-gate';
import { PageReader } from '../pages/page-reader';
import { languageOf } from '../platform/http/language';
import { networkOf, type RateLimit } from '../platform/http/rate-limit';
import { Public, Reply } from '../platform/http/route-access';
import { StoredLimits } from '../platform/http/stored-limits';
import { Settings } from '../platform/settings';
import { InvitedSignUp } from './join';
import { ProvenSignUp } from './proven-sign-up';
import { Register } from './register';
import { FinishSignUpRequest, JoinRequest, RegisterRequest } from './sign-up.dto';

@Controller('api')
export class SignUpController {
  private readonly signUps: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly confirmation: Confirmation,
    private readonly gate: SignInGate,
    private readonly captcha: Captcha,
    private readonly proven: ProvenSignUp,
    private readonly invited: InvitedSignUp,
    private readonly cookies: SessionCookies,
    private readonly invitations: Invitations,
    private readonly workspaces: Workspaces,
    private readonly reader: PageReader,
    private readonly settings: Settings,
    limits: StoredLimits,
  ) {
    // A whole class or workshop may share one network.
    this.signUps = limits.create('sign-ups', { what: msg.signUpsFromNetwork(), count: 500, perMinutes: 60 });
  }

  /** Create an account and its draft page. Signs in, unless the address has to be confirmed first. */
  @Post('auth/register')
  // Generated clients name their method after this.
  @ApiOperation({ operationId: 'AuthController_register' })
  @Public()
  async register(@Body() request: RegisterRequest, @Reply() reply: FastifyReply): Promise<Registered> {
    const { ip } = reply.request;
    const language = languageOf(reply.request);
    await this.signUps.take(networkOf(ip));
    const { address } = parseLogin(request, this.settings);
    if (address.type === 'phone')
      return this.welcome(await this.proven.byPhone(address, request, { ip, language }), reply);
    await this.captcha.check(request.captchaToken);
    const { account } = await this.commands.execute(
      new Register({ ...request, email: address.value, language }, 'app'),
    );
    return this.welcome(account, reply);
  }

  /** Create an account and its draft page for someone whom a provider or wallet has just signed in. */
  @Post('auth/finish-sign-up')
  @Public()
  async finishSignUp(@Body() request: FinishSignUpRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    await this.signUps.take(networkOf(reply.request.ip));
    return this.gate.admit({ account: await this.proven.byTicket(request, languageOf(reply.request)) }, reply);
  }

  /** Say what an invitation would give, without using it up. */
  @Post('invitations/check')
  @Public()
  @HttpCode(200)
  async checkInvitation(@Body() { token }: InvitationRequest): Promise<InvitationPreview> {
    const { pageId = '', workspaceId, role, email = null } = await this.invitations.peek(token);
    const { username, displayName } = workspaceId
      ? { username: '', displayName: (await this.workspaces.byId(workspaceId)).name }
      : await this.reader.current(pageId);
    return { pageId, workspaceId, username, displayName, role, email, maySignUp: this.settings.invitedSignups };
  }

  /** Create an account that has no page of its own, and accept an invitation with it. Answers as register does. */
  @Post('auth/join')
  @Public()
  async join(
    @Body() { token, captchaToken, ...credentials }: JoinRequest,
    @Reply() reply: FastifyReply,
  ): Promise<Registered> {
    await this.signUps.take(networkOf(reply.request.ip));
    await this.captcha.check(captchaToken);
    return this.welcome(await this.invited.join(token, credentials, languageOf(reply.request)), reply);
  }

  private async welcome(account: Account, reply: FastifyReply): Promise<Registered> {
    if (!this.confirmation.isPendingFor(account)) return this.gate.admit({ account }, reply);
    this.cookies.notePasswordKnown(reply, account);
    const mail = await this.confirmation.begin(account, reply.request.ip);
    return { user: await this.queries.execute(new GetUser(account._id)), ...mail };
  }
}
