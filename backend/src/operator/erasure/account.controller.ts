import { Body, Controller, Delete, Get, HttpCode, Ip, Res } from '@nestjs/common';
import { ApiBody, ApiParam, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { pause } from '../../../../projections/support/pause';
import type { Actor } from '../../access/actor';
import type { SignedInCaller } from '../../identity/access-token-strategy';
import { PasswordCheck } from '../../identity/password-check';
import { SessionCookies } from '../../identity/session-cookies';
import { Caller, CanOnPageInPath, SignedInOnly } from '../../platform/http/route-access';
import { validated } from '../../platform/http/validation';
import { Deletion } from './deletion';
import { Erasure } from './erasure';
import { DeleteAccountRequest, DeletePageRequest } from './erasure.dto';
import { MyData } from './my-data';

const WAIT_AT_MOST_MS = 5000;

@Controller('api')
export class AccountController {
  constructor(
    private readonly myData: MyData,
    private readonly deletion: Deletion,
    private readonly erasure: Erasure,
    private readonly passwords: PasswordCheck,
    private readonly cookies: SessionCookies,
  ) {}

  /** Download your account, and the content, statistics, pictures and events of the pages that you own, as a ZIP file. */
  @Get('account/export')
  @SignedInOnly()
  @ApiProduces('application/zip')
  async export(@Caller() caller: SignedInCaller, @Res() reply: FastifyReply): Promise<void> {
    const zip = await this.myData.zip(caller.accountId);
    await reply
      .type('application/zip')
      .header('content-disposition', 'attachment; filename="linkfold-data.zip"')
      .send(zip);
  }

  /** Erase your account for good, with the pages that you alone own. A long history finishes in the background. */
  @Delete('account')
  @SignedInOnly()
  @HttpCode(204)
  async delete(
    @Caller() { accountId }: SignedInCaller,
    @Body() { password, pageIds }: DeleteAccountRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    await this.passwords.recheck(accountId, password, reply.request.ip);
    const erased = await this.deletion.deleteAccount(accountId, pageIds);
    this.cookies.clear(reply);
    await this.awaitBriefly(erased);
  }

  /** Erase a page for good, with its statistics, pictures and team. */
  @Delete('pages/:id')
  @CanOnPageInPath('manage')
  @ApiParam({ name: 'id' })
  @ApiBody({ type: DeletePageRequest, required: false })
  @HttpCode(204)
  async deletePage(@Caller() caller: Actor & SignedInCaller, @Body() body: unknown, @Ip() ip: string): Promise<void> {
    await this.passwords.recheckUnlessRecent(
      caller,
      validated(DeletePageRequest, body === undefined ? {} : body).password,
      ip,
    );
    await this.awaitBriefly(await this.deletion.deletePage(caller));
  }

  private async awaitBriefly(pageIds: string[]): Promise<void> {
    const answered = new AbortController();
    await Promise.race([this.erasure.finish(pageIds), pause(WAIT_AT_MOST_MS, answered.signal)]);
    answered.abort();
  }
}
