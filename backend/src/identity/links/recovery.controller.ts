import { Body, Controller, HttpCode, Post, Req } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Caller, Public, Reply, SignedInOnly } from '@backend/platform/http/route-access';
import { parseNewPassword } from '@domain/accounts/credentials';
import type { MailedLink, SignedIn } from '@domain/api/auth';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { accountName } from '../accounts';
import { Captcha } from '../captcha';
import { PasswordChanges } from '../passwords/password-changes';
import { SecurityNotices } from '../security-notices';
import { Reauthentication } from '../security/reauthentication';
import { WaysIn } from '../security/ways-in';
import type { SignedInCaller } from '../sessions/access-token-strategy';
import { KnownBrowsers } from '../sessions/known-browsers';
import { SessionCookies } from '../sessions/session-cookies';
import { SignInGate } from '../sign-in-gate';
import { AccountLinks } from './account-links';
import { Confirmation } from './confirmation';
import { LinkMail } from './link-mail';
import {
  ChangePasswordRequest,
  CheckLinkRequest,
  ConfirmRequest,
  CorrectEmailRequest,
  EmailRequest,
  ResetPasswordRequest,
} from './recovery.dto';

@Controller('api/auth')
export class RecoveryController {
  constructor(
    private readonly confirmation: Confirmation,
    private readonly passwords: PasswordChanges,
    private readonly gate: SignInGate,
    private readonly mail: LinkMail,
    private readonly captcha: Captcha,
    private readonly reauthentication: Reauthentication,
    private readonly notices: SecurityNotices,
    private readonly cookies: SessionCookies,
    private readonly links: AccountLinks,
    private readonly known: KnownBrowsers,
    private readonly waysIn: WaysIn,
  ) {}

  /** Say what a mailed link would do, without using it up. */
  @Post('check-link')
  @Public()
  @HttpCode(200)
  async checkLink(@Body() { kind, token }: CheckLinkRequest, @Req() request: FastifyRequest): Promise<MailedLink> {
    const account = await this.links.peek(kind, token);
    const needsPassword = kind === 'reset' || (kind === 'confirm' && !this.cookies.knowsPassword(request, account));
    const keyCount = needsPassword ? await this.passwords.keyCount(account) : 0;
    const waysIn = needsPassword ? await this.waysIn.others(account) : [];
    return { email: accountName(account), needsPassword, keyCount, ...(waysIn.length > 0 && { waysIn }) };
  }

  /** Confirm an address with the token from its link, and sign in. Without the cookie from signing up, the password given then stops working. */
  @Post('confirm')
  @Public()
  @HttpCode(200)
  async confirm(@Body() body: ConfirmRequest, @Reply() reply: FastifyReply): Promise<SignedIn> {
    return this.gate.admit(await this.confirmation.complete(body, reply.request), reply);
  }

  /** Mail another confirmation link. The answer does not say whether an account is waiting for one. */
  @Post('resend')
  @Public()
  @HttpCode(204)
  async resend(@Body() { email, captchaToken }: EmailRequest, @Req() request: FastifyRequest): Promise<void> {
    await this.captcha.check(captchaToken);
    await this.mail.sendIfWanted('confirm', email, request);
  }

  /** Correct an address that has yet to be confirmed, and mail it a link. */
  @Post('correct-email')
  @Public()
  @HttpCode(204)
  async correctEmail(@Body() body: CorrectEmailRequest, @Reply() reply: FastifyReply): Promise<void> {
    this.cookies.notePasswordKnown(reply, await this.confirmation.correctEmail(body, body.newEmail, reply.request.ip));
  }

  /** Mail a link for choosing a new password. The answer does not say whether the address has an account. */
  @Post('recover')
  @Public()
  @HttpCode(204)
  async recover(@Body() { email, captchaToken }: EmailRequest, @Req() request: FastifyRequest): Promise<void> {
    await this.captcha.check(captchaToken);
    await this.mail.sendIfWanted('reset', email, request);
  }

  /** Choose a new password with the token from a reset link. Ends every session and API key, and every other way in that is not kept. Starts a new session. */
  @Post('reset')
  @Public()
  @HttpCode(200)
  async reset(
    @Body() { token, password, keep }: ResetPasswordRequest,
    @Reply() reply: FastifyReply,
  ): Promise<SignedIn> {
    return this.gate.admit(await this.passwords.proofOfReset({ kind: 'reset', token }, password, keep), reply);
  }

  /** Change your password, or set a first one. Ends every other session. */
  @Post('password')
  @SignedInOnly()
  @HttpCode(204)
  async changePassword(
    @Caller() caller: SignedInCaller,
    @Body() request: ChangePasswordRequest,
    @Reply() reply: FastifyReply,
  ): Promise<void> {
    parseNewPassword(request.password);
    const account = await this.reauthentication.requireAnew(caller, request.currentPassword, reply.request.ip);
    await this.passwords.set(account, request.password, caller.sessionId);
    await this.known.remember(reply, account._id);
    await this.notices.tell(account._id, mailMsg.passwordChanged());
  }
}
