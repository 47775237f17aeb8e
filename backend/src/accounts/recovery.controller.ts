import { Body, Controller, HttpCode, Ip, Post, Res } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Caller, NotForKeys, Public, type SignedInCaller } from './access';
import type { SignedInBody } from './auth.dto';
import { BrowserSessions } from './browser-sessions';
import { Confirmation } from './confirmation';
import { PasswordChanges } from './password-changes';
import {
  ChangePasswordRequest,
  CorrectEmailRequest,
  EmailRequest,
  LinkRequest,
  ResetPasswordRequest,
} from './recovery.dto';

@Controller('api/auth')
@NotForKeys()
export class RecoveryController {
  constructor(
    private readonly confirmation: Confirmation,
    private readonly passwords: PasswordChanges,
    private readonly sessions: BrowserSessions,
  ) {}

  /** Confirm an address with the token from its link, and sign in. */
  @Post('confirm')
  @Public()
  @HttpCode(200)
  async confirm(
    @Body() { token }: LinkRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedInBody> {
    return this.sessions.start(await this.confirmation.complete(token), reply);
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
  correctEmail(@Body() request: CorrectEmailRequest, @Ip() ip: string): Promise<void> {
    return this.confirmation.correctEmail(request, request.newEmail, ip);
  }

  /** Mail a link for choosing a new password. The answer does not say whether the address has an account. */
  @Post('recover')
  @Public()
  @HttpCode(204)
  recover(@Body() { email }: EmailRequest, @Ip() ip: string): Promise<void> {
    return this.passwords.mailResetLink(email, ip);
  }

  /** Choose a new password with the token from a reset link. Ends every session, and starts a new one. */
  @Post('reset')
  @Public()
  @HttpCode(200)
  async reset(
    @Body() request: ResetPasswordRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedInBody> {
    return this.sessions.start(await this.passwords.reset(request.token, request.password), reply);
  }

  /** Change your password. Ends every other session. */
  @Post('password')
  @ApiBearerAuth()
  @HttpCode(204)
  changePassword(
    @Caller() caller: SignedInCaller,
    @Body() request: ChangePasswordRequest,
    @Ip() ip: string,
  ): Promise<void> {
    return this.passwords.change(caller, request.currentPassword, request.password, ip);
  }
}
