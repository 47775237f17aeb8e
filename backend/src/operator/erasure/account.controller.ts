import { Body, Controller, Delete, Get, HttpCode, Ip, Res } from '@nestjs/common';
import { ApiBody, ApiParam, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { pause } from '../../../../projections/support/pause';
import type { Actor } from '../../access/actor';
import { SecurityNotices } from '../../identity/security-notices';
import { Reauthentication, requireRecent } from '../../identity/security/reauthentication';
import type { SignedInCaller } from '../../identity/sessions/access-token-strategy';
import { SessionCookies } from '../../identity/sessions/session-cookies';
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
    private readonly reauthentication: Reauthentication,
    private readonly notices: SecurityNotices,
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
    @Caller() caller: SignedInCaller,
    @Body() { password, pageIds }: DeleteAccountRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    const account = await this.reauthentication.requireAnew(caller, password, reply.request.ip);
    const erased = await this.deletion.deleteAccount(account._id, pageIds);
    this.cookies.clear(reply);
    await this.notices.tellDeleted(account);
    await this.awaitBriefly(erased);
  }

  /** Erase a page for good, with its statistics, pictures and team. */
  @Delete('pages/:id')
  @CanOnPageInPath('manage')
  @ApiParam({ name: 'id' })
  @ApiBody({ type: DeletePageRequest, required: false })
  @HttpCode(204)
  async deletePage(@Caller() caller: Actor & SignedInCaller, @Body() body: unknown, @Ip() ip: string): Promise<void> {
    const { password } = validated(DeletePageRequest, body === undefined ? {} : body);
    if (password === undefined) requireRecent(caller);
    else await this.reauthentication.requireAnew(caller, password, ip);
    const erased = await this.deletion.deletePage(caller);
    await this.notices.tell(caller.accountId, 'One of your pages was deleted');
    await this.awaitBriefly(erased);
  }

  private async awaitBriefly(pageIds: string[]): Promise<void> {
    const answered = new AbortController();
    await Promise.race([this.erasure.finish(pageIds), pause(WAIT_AT_MOST_MS, answered.signal)]);
    answered.abort();
  }
}
