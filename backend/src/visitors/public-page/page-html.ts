import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { pagePath } from '../../../../domain/page/page-path';
import { PLAYER_ORIGINS } from '../../../../domain/page/players';
import { usernameKey } from '../../../../domain/page/profile';
import { type BuiltAssets, renderNotice, renderPage, type Site } from '../../../../frontend/src/public-page/render';
import { type PublishedPage, PublishedPages } from '../../pages/published-pages';
import { isUnavailable } from '../../platform/http/errors';
import { PreparedHtml } from '../../platform/http/prepared-html';
import { documentHeaders } from '../../platform/http/security-headers';
import { Logger } from '../../platform/logger';
import { readBuiltFile } from '../../platform/package-files';
import { Settings } from '../../platform/settings';

const PAGE_PATH = /^\/(?:u\/(\w+))?(?:\?|$)/;

@Injectable()
export class PageHtml {
  private readonly notFound: PreparedHtml;
  private readonly failed: PreparedHtml;
  readonly iconPath: string;
  /** A changed page is a new object, so its old HTML goes with the old one. */
  private readonly rendered = new WeakMap<PublishedPage, PreparedHtml>();
  private readonly site: Site;
  private readonly headers: Record<string, string>;

  constructor(
    settings: Settings,
    private readonly pages: PublishedPages,
    private readonly logger: Logger,
  ) {
    const assets = JSON.parse(readBuiltFile('public-page.json')) as BuiltAssets;
    const trackerHash = createHash('sha256').update(assets.tracker).digest('base64');
    const { publicUrl, basePath, visitorId, rootPage } = settings;
    this.site = { publicUrl, basePath, visitorId, rootPage, assets };
    this.iconPath = `${basePath}/assets/${assets.icon}`;
    this.headers = documentHeaders(settings, {
      'script-src': `'self' 'sha256-${trackerHash}'`,
      'frame-src': PLAYER_ORIGINS,
    });
    this.notFound = new PreparedHtml(renderNotice('notFound', this.site), this.headers);
    this.failed = new PreparedHtml(renderNotice('failed', this.site), { ...this.headers, 'retry-after': '2' });
  }

  /** A page that was asked for by a former or misspelt username redirects. */
  async send(lookUp: Promise<PublishedPage | undefined>, reply: FastifyReply, askedAs?: string): Promise<void> {
    try {
      const page = await lookUp;
      if (!page) this.notFound.send(reply, 404);
      else if (askedAs === undefined || usernameKey(askedAs) === usernameKey(page.view.username))
        this.of(page).send(reply);
      else {
        const address =
          this.site.publicUrl + pagePath(page.view.username, this.site) + (/\?.*/.exec(reply.request.url)?.[0] ?? '');
        // Uncached, as the creator may take the name back.
        void reply.header('cache-control', 'no-store').redirect(address, 301);
      }
    } catch (error) {
      // A visitor gets a page even then, not the API's JSON.
      if (!isUnavailable(error)) this.logger.error('A public page failed', error);
      this.failed.send(reply, isUnavailable(error) ? 503 : 500);
    }
  }

  /** Answers a request for a page that is in memory, and says whether it did. */
  sendIfCached(url: string, request: IncomingMessage, response: ServerResponse): boolean {
    const path = request.method === 'GET' && PAGE_PATH.exec(url);
    const username = path && (path[1] ?? this.site.rootPage);
    const page = username && this.pages.cachedByUsername(username);
    const html = page && this.rendered.get(page);
    if (html) html.write(request, response);
    return Boolean(html);
  }

  private of(page: PublishedPage): PreparedHtml {
    let html = this.rendered.get(page);
    if (!html) this.rendered.set(page, (html = new PreparedHtml(renderPage(page, this.site), this.headers)));
    return html;
  }
}
