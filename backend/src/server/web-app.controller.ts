import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { SiteBranding } from '@domain/api/community';
import { CHOSEN_PAGE, ON_DRAFT, SCREENS } from '@domain/api/screens';
import { shadesOf } from '@domain/community/branding';
import { escapeHtml } from '@domain/markdown/parser';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { PLAYER_ORIGINS } from '@domain/page/players';
import { Refusal } from '@domain/refusal';
import { PublishedPages } from '../pages/published-pages';
import { PreparedHtml } from '../platform/http/prepared-html';
import { Public } from '../platform/http/route-access';
import { documentHeaders } from '../platform/http/security-headers';
import { readBuiltFile } from '../platform/package-files';
import { Settings } from '../platform/settings';
import { SiteBrand } from '../platform/site-brand';
import { PageHtml } from '../visitors/public-page/page-html';

const SCREEN_PATHS = new Set<string>(Object.values(SCREENS));

@Controller()
@ApiExcludeController()
export class WebAppController {
  /** Prepared again after each change to the branding. The landing page does not preload the editor. */
  private readonly documents = new WeakMap<SiteBranding, Record<'app' | 'landing', PreparedHtml>>();
  private readonly built = { app: readBuiltFile('app.html'), landing: readBuiltFile('landing.html') };

  constructor(
    private readonly settings: Settings,
    private readonly brand: SiteBrand,
    private readonly pages: PublishedPages,
    private readonly html: PageHtml,
  ) {}

  @Get('*')
  @Public()
  async show(@Res() reply: FastifyReply): Promise<void> {
    const path = reply.request.url.replace(/\?.*/, '').replace(/(?<=.)\/$/, '');
    if (path.startsWith('/api/')) throw new Refusal('missing', 'not_found', requestMsg.noSuchRoute());
    const { rootPage } = this.settings;
    if (rootPage && path === '/') return this.html.send(this.pages.byUsername(rootPage), reply);
    if (path === SCREENS.landing || path === SCREENS.about) return this.current().landing.send(reply, 200);
    this.current().app.send(
      reply,
      SCREEN_PATHS.has(path.replace(CHOSEN_PAGE, '').replace(ON_DRAFT, '') || '/') ? 200 : 404,
    );
  }

  private current() {
    const { current } = this.brand;
    const known = this.documents.get(current) ?? {
      app: this.prepare(this.built.app),
      landing: this.prepare(this.built.landing),
    };
    this.documents.set(current, known);
    return known;
  }

  /** The document carries what the first paint needs, so that no screen shows Linkfold's name before the site's. */
  private prepare(html: string): PreparedHtml {
    const { basePath, signups } = this.settings;
    const { current: branding, name } = this.brand;
    const { logoPath } = branding;
    const data = { branding, colors: branding.color ? shadesOf(branding.color) : {} };
    const marks = Object.entries(data).map(([key, value]) => `data-${key}="${escapeHtml(JSON.stringify(value))}"`);
    const marked = html
      .replace('<base href="/"', `<base href="${basePath}/"`)
      .replace('<html', () => `<html data-signups="${signups}" ${marks.join(' ')}`)
      .replace('<title>Linkfold', () => `<title>${escapeHtml(name)}`)
      .replace(/(?<=<link rel="icon" href=")[^"]*/, (own) => (logoPath ? basePath + logoPath : own));
    const directives = { 'base-uri': "'self'", 'img-src': "'self' data: blob:", 'frame-src': PLAYER_ORIGINS };
    return new PreparedHtml(marked, documentHeaders(this.settings, directives));
  }
}
