import { Body, Controller, Delete, Get, HttpCode, Ip, Res } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Actor } from '@backend/access/actor';
import { SecurityNotices } from '@backend/identity/security-notices';
import { Reauthentication, requireRecent } from '@backend/identity/security/reauthentication';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import { SessionCookies } from '@backend/identity/sessions/session-cookies';
import { AnswersWithFile } from '@backend/platform/http/bodies';
import { Caller, CanOnPageInPath, Reply, SignedInOnly } from '@backend/platform/http/route-access';
import { msg as mailMsg } from '@domain/messages/mail.generated';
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
  @AnswersWithFile('application/zip')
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
    @Reply() reply: FastifyReply,
  ): Promise<void> {
    const account = await this.reauthentication.requireAnew(caller, password, reply.request.ip);
    const erased = await this.deletion.deleteAccount(account._id, pageIds);
    this.cookies.clear(reply);
    await this.notices.tellDeleted(account);
    await this.erasure.awaitPages(erased, WAIT_AT_MOST_MS);
  }

  /** Erase a page for good, with its statistics, pictures and team. */
  @Delete('pages/:id')
  @CanOnPageInPath('manage')
  @ApiParam({ name: 'id', type: String })
  @HttpCode(204)
  async deletePage(
    @Caller() caller: Actor & SignedInCaller,
    @Body() { password }: DeletePageRequest,
    @Ip() ip: string,
  ): Promise<void> {
    if (password === undefined) requireRecent(caller);
    else await this.reauthentication.requireAnew(caller, password, ip);
    const erased = await this.deletion.deletePage(caller);
    await this.notices.tell(caller.accountId, mailMsg.pageDeleted());
    await this.erasure.awaitPages(erased, WAIT_AT_MOST_MS);
  }
}
