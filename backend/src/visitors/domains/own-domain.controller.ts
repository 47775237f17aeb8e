import { Controller, Get, Header, Param, Query, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Memberships } from '@backend/access/memberships';
import { SessionCookies } from '@backend/identity/sessions/session-cookies';
import { DomainBook } from '@backend/pages/domain-book';
import { Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { pageNotFound } from '@domain/page/decide';
import { PROBE_PATH } from './domain-probe';

@Controller()
@ApiExcludeController()
@Public()
export class OwnDomainController {
  constructor(
    private readonly book: DomainBook,
    private readonly cookies: SessionCookies,
    private readonly memberships: Memberships,
    private readonly settings: Settings,
  ) {}

  /** It answers for an unpublished page too, whose owner sets the domain up first. */
  @Get(`live/:pageId${PROBE_PATH}`)
  @Header('cache-control', 'no-store')
  probe(@Req() { raw }: FastifyRequest): string {
    if (!raw.domainPageId) throw pageNotFound();
    return raw.domainPageId;
  }

  /** The site's cookies do not reach a page's own domain, so a member who opens it from the app gets one on the way. */
  @Get('api/track/visit/:pageId')
  async leave(@Param('pageId') pageId: string, @Res() reply: FastifyReply): Promise<void> {
    const { ownOrigin } = this.book.addressOf(pageId);
    if (!ownOrigin) return reply.redirect(`${this.settings.publicUrl}/live/${encodeURIComponent(pageId)}`, 302);
    const accountId = this.cookies.accountId(reply.request.headers.cookie);
    const isMember = accountId && (await this.memberships.find(accountId, pageId));
    await reply.redirect(
      isMember ? `${ownOrigin}/visit?pass=${this.cookies.memberPass(accountId, pageId)}` : `${ownOrigin}/`,
      302,
    );
  }

  @Get('live/:pageId/visit')
  async arrive(@Query('pass') pass: unknown, @Res() reply: FastifyReply): Promise<void> {
    if (!reply.request.raw.domainPageId) throw pageNotFound();
    if (typeof pass === 'string') this.cookies.noteMember(reply, pass.slice(0, 200));
    await reply.header('cache-control', 'no-store').redirect('/', 302);
  }
}
