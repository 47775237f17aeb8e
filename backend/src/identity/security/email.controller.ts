import { Body, Controller, HttpCode, Ip, Post } from '@nestjs/common';
import { Caller, SignedInOnly } from '@backend/platform/http/route-access';
import { Captcha } from '../captcha';
import { EmailRequest } from '../links/recovery.dto';
import type { SignedInCaller } from '../sessions/access-token-strategy';
import { EmailChanges } from './email-changes';
import { RecentCaller } from './reauthentication';
import { ChangeEmailRequest } from './security.dto';

@Controller('api/auth/email')
@SignedInOnly()
export class EmailController {
  constructor(
    private readonly captcha: Captcha,
    private readonly changes: EmailChanges,
  ) {}

  /** Send a code to the email address that you want to change to. */
  @Post('code')
  @HttpCode(204)
  async sendCode(
    @RecentCaller() caller: SignedInCaller,
    @Body() { email, captchaToken }: EmailRequest,
    @Ip() ip: string,
  ): Promise<void> {
    await this.captcha.check(captchaToken);
    await this.changes.sendCode(caller, email, ip);
  }

  /** Change your email address, with that code. Ends every other session, and tells both addresses. */
  @Post()
  @HttpCode(204)
  change(
    @Caller() caller: SignedInCaller,
    @Body() { email, code }: ChangeEmailRequest,
    @Ip() ip: string,
  ): Promise<void> {
    return this.changes.byOwner(caller, email, code, ip);
  }
}
