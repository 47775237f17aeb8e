import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CHOSEN_PAGE, ON_DRAFT, SCREENS } from '@domain/api/screens';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { PLAYER_ORIGINS } from '@domain/page/players';
import { Refusal } from '@domain/refusal';
import { PublishedPages } from '../pages/published-pages';
import { PreparedHtml } from '../platform/http/prepared-html';
import { Public } from '../platform/http/route-access';
import { documentHeaders } from '../platform/http/security-headers';
import { readBuiltFile } from '../platform/package-files';
import { Settings } from '../platform/settings';
import { PageHtml } from '../visitors/public-page/page-html';

const SCREEN_PATHS = new Set<string>(Object.values(SCREENS));

@Controller()
@ApiExcludeController()
export class WebAppController {
  private readonly app: PreparedHtml;
  /** The same app, but it does not preload the editor. */
  private readonly landing: PreparedHtml;

  constructor(
    private readonly settings: Settings,
    private readonly pages: PublishedPages,
    private readonly html: PageHtml,
  ) {
    const read = (file: string) =>
      readBuiltFile(file)
        .replace('<base href="/"', `<base href="${settings.basePath}/"`)
        .replace('<html', `<html data-signups="${settings.signups}"`);
    const headers = documentHeaders(settings, {
      'base-uri': "'self'",
      'img-src': "'self' data: blob:",
      'frame-src': PLAYER_ORIGINS,
    });
    this.app = new PreparedHtml(read('app.html'), headers);
    this.landing = new PreparedHtml(read('landing.html'), headers);
  }

  @Get('*')
  @Public()
  async show(@Res() reply: FastifyReply): Promise<void> {
    const path = reply.request.url.replace(/\?.*/, '').replace(/(?<=.)\/$/, '');
    if (path.startsWith('/api/')) throw new Refusal('missing', 'not_found', requestMsg.noSuchRoute());
    const { rootPage } = this.settings;
    if (rootPage && path === '/') return this.html.send(this.pages.byUsername(rootPage), reply);
    if (path === SCREENS.landing || path === SCREENS.about) return this.landing.send(reply, 200);
    this.app.send(reply, SCREEN_PATHS.has(path.replace(CHOSEN_PAGE, '').replace(ON_DRAFT, '') || '/') ? 200 : 404);
  }
}
