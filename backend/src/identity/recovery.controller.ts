import { Body, Controller, HttpCode, Ip, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Caller, Public, SignedInOnly } from '../platform/http/route-access';
import type { SignedInCaller } from './access-token-strategy';
import { AccountLinks } from './account-links';
import type { SignedInBody } from './auth.dto';
import { BrowserSessions } from './browser-sessions';
import { Confirmation } from './confirmation';
import { PasswordChanges } from './password-changes';
import {
  ChangePasswordRequest,
  CheckLinkRequest,
  ConfirmRequest,
  CorrectEmailRequest,
  EmailRequest,
  type MailedLinkBody,
  ResetPasswordRequest,
} from './recovery.dto';
import { SessionCookies } from './session-cookies';

@Controller('api/auth')
export class RecoveryController {
  constructor(
    private readonly confirmation: Confirmation,
    private readonly passwords: PasswordChanges,
    private readonly sessions: BrowserSessions,
    private readonly cookies: SessionCookies,
    private readonly links: AccountLinks,
  ) {}

  /** Say what a confirmation or reset link would do, without using it up. */
  @Post('check-link')
  @Public()
  @HttpCode(200)
  async checkLink(@Body() { kind, token }: CheckLinkRequest, @Req() request: FastifyRequest): Promise<MailedLinkBody> {
    const account = await this.links.peek(kind, token);
    const needsPassword = kind === 'reset' || !this.cookies.knowsPassword(request, account);
    const keyCount = needsPassword ? await this.passwords.keyCount(account) : 0;
    return { email: account.email, needsPassword, keyCount };
  }

  /** Confirm an address with the token from its link, and sign in. Without the cookie from signing up, the password given then stops working. */
  @Post('confirm')
  @Public()
  @HttpCode(200)
  async confirm(@Body() body: ConfirmRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<SignedInBody> {
    return this.sessions.start(await this.confirmation.complete(body, reply.request), reply);
  }

  /** Mail another confirmation link. The answer does not say whether an account is waiting for one. */
  @Post('resend')
  @Public()
  @HttpCode(204)
  resend(@Body() { email }: EmailRequest, @Ip() ip: string): Promise<void> {
    return this.confirmation.resend(email, ip);
  }

  /** Correct an address that has yet to be confirmed, and mail it a link. */
  @Post('correct-email')
  @Public()
  @HttpCode(204)
  async correctEmail(
    @Body() body: CorrectEmailRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    this.cookies.notePasswordKnown(reply, await this.confirmation.correctEmail(body, body.newEmail, reply.request.ip));
  }

  /** Mail a link for choosing a new password. The answer does not say whether the address has an account. */
  @Post('recover')
  @Public()
  @HttpCode(204)
  recover(@Body() { email }: EmailRequest, @Ip() ip: string): Promise<void> {
    return this.passwords.mailResetLink(email, ip);
  }

  /** Choose a new password with the token from a reset link. Ends every session and API key, and starts a new session. */
  @Post('reset')
  @Public()
  @HttpCode(200)
  async reset(
    @Body() request: ResetPasswordRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedInBody> {
    return this.sessions.start(await this.passwords.takeOver('reset', request.token, request.password), reply);
  }

  /** Change your password. Ends every other session. */
  @Post('password')
  @SignedInOnly()
  @HttpCode(204)
  changePassword(
    @Caller() caller: SignedInCaller,
    @Body() request: ChangePasswordRequest,
    @Ip() ip: string,
  ): Promise<void> {
    return this.passwords.change(caller, request.currentPassword, request.password, ip);
  }
}
