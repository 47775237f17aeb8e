import { Body, Controller, Delete, Get, HttpCode, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { pause } from '../../../../projections/support/pause';
import type { SignedInCaller } from '../../identity/access-token-strategy';
import { PasswordCheck } from '../../identity/password-check';
import { SessionCookies } from '../../identity/session-cookies';
import { Caller, SignedInOnly } from '../../platform/http/route-access';
import { DeleteAccountRequest } from './account.dto';
import { Erasure } from './erasure';
import { MyData } from './my-data';

const WAIT_AT_MOST_MS = 5000;

@Controller('api/account')
@SignedInOnly()
export class AccountController {
  constructor(
    private readonly myData: MyData,
    private readonly erasure: Erasure,
    private readonly passwords: PasswordCheck,
    private readonly cookies: SessionCookies,
  ) {}

  /** Download your account, page, statistics, pictures and events as a ZIP file. */
  @Get('export')
  @ApiProduces('application/zip')
  async export(@Caller() caller: SignedInCaller, @Res() reply: FastifyReply): Promise<void> {
    const zip = await this.myData.zip(caller);
    await reply
      .type('application/zip')
      .header('content-disposition', 'attachment; filename="linkfold-data.zip"')
      .send(zip);
  }

  /** Erase your account, page, statistics and pictures for good. A long history finishes in the background. */
  @Delete()
  @HttpCode(204)
  async delete(
    @Caller() { accountId }: SignedInCaller,
    @Body() { password }: DeleteAccountRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    const account = await this.passwords.recheck(accountId, password, reply.request.ip);
    await this.erasure.begin(account);
    this.cookies.clear(reply);
    const answered = new AbortController();
    await Promise.race([this.erasure.finish(account.pageId), pause(WAIT_AT_MOST_MS, answered.signal)]);
    answered.abort();
  }
}
