import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ifGiven } from '../../../../domain/changes';
import { noticeWords } from '../../../../domain/language/notice-words';
import { pagePath } from '../../../../domain/page/page-path';
import { PLAYER_ORIGINS } from '../../../../domain/page/players';
import { usernameKey } from '../../../../domain/page/profile';
import {
  type BuiltAssets,
  type Message,
  type NoticeName,
  renderMessage,
  renderPage,
  renderTextPage,
  type Site,
} from '../../../../frontend/src/public-page/render';
import { type PublishedPage, PublishedPages } from '../../pages/published-pages';
import { isUnavailable } from '../../platform/http/errors';
import { PreparedHtml } from '../../platform/http/prepared-html';
import { documentHeaders } from '../../platform/http/security-headers';
import { Logger } from '../../platform/logger';
import { readBuiltFile } from '../../platform/package-files';
import { Settings } from '../../platform/settings';

const PAGE_PATH = /^\/(?:u\/(\w+))?(?:\?|$)/;

const HOME = { path: '/', label: 'Go to Linkfold' };
const NOT_FOUND = {
  heading: 'Profile not found',
  text: 'This page does not exist, or has not been published.',
  link: HOME,
};
const FAILED = { heading: 'An unexpected error occurred', text: 'Please try again in a moment.', link: HOME };

@Injectable()
export class PageHtml {
  private readonly notFound: PreparedHtml;
  private readonly failed: PreparedHtml;
  readonly iconPath: string;
  /** A changed page is a new object, so its old HTML goes with the old one. */
  private readonly rendered = new WeakMap<PublishedPage, PreparedHtml>();
  private readonly notices = new WeakMap<PublishedPage, Partial<Record<NoticeName, PreparedHtml>>>();
  private readonly site: Site;
  private readonly headers: Record<string, string>;

  constructor(
    settings: Settings,
    private readonly pages: PublishedPages,
    private readonly logger: Logger,
  ) {
    const assets = JSON.parse(readBuiltFile('public-page.json')) as BuiltAssets;
    const hashes = Object.values(assets.scripts).map((script) => `'sha256-${hash('sha256', script, 'base64')}'`);
    const { publicUrl, basePath, visitorId, rootPage } = settings;
    this.site = { publicUrl, basePath, visitorId, rootPage, assets };
    this.iconPath = `${basePath}/assets/${assets.icon}`;
    this.headers = documentHeaders(settings, {
      'script-src': `'self' ${hashes.join(' ')}`,
      'form-action': "'self'",
      'frame-src': PLAYER_ORIGINS,
    });
    this.notFound = new PreparedHtml(renderMessage(NOT_FOUND, this.site), this.headers);
    this.failed = new PreparedHtml(renderMessage(FAILED, this.site), { ...this.headers, 'retry-after': '2' });
  }

  /** A page that was asked for by a former or misspelt username redirects. */
  send(lookUp: Promise<PublishedPage | undefined>, reply: FastifyReply, askedAs?: string): Promise<void> {
    return this.answer(lookUp, reply, (page) => {
      if (askedAs === undefined || usernameKey(askedAs) === usernameKey(page.view.username))
        return this.of(page).send(reply);
      const address =
        this.site.publicUrl + pagePath(page.view.username, this.site) + (/\?.*/.exec(reply.request.url)?.[0] ?? '');
      // Uncached, as the creator may take the name back.
      void reply.header('cache-control', 'no-store').redirect(address, 301);
    });
  }

  /** A visitor gets HTML even if the page is missing or `respond` fails, and never the API's JSON. */
  async answer(
    lookUp: Promise<PublishedPage | undefined>,
    reply: FastifyReply,
    respond: (page: PublishedPage) => void | Promise<void>,
  ): Promise<void> {
    try {
      const page = await lookUp;
      if (page) await respond(page);
      else this.notFound.send(reply, 404);
    } catch (error) {
      if (!isUnavailable(error)) this.logger.error('A public page failed', error);
      this.failed.send(reply, isUnavailable(error) ? 503 : 500);
    }
  }

  sendNotice(name: NoticeName, page: PublishedPage, reply: FastifyReply): void {
    const known = this.notices.get(page) ?? {};
    const html =
      known[name] ?? ifGiven(renderTextPage(name, page, this.site), (text) => new PreparedHtml(text, this.headers));
    if (!html) return this.sendGone(page, reply);
    this.notices.set(page, { ...known, [name]: html });
    html.send(reply);
  }

  /** For a file or a text that the page no longer has. */
  sendGone(page: PublishedPage, reply: FastifyReply): void {
    this.sendMessage({ heading: noticeWords(page.view.language).gone }, page, reply, 404);
  }

  /** With a page, it is in that page's language and leads back to it. */
  sendMessage(message: Message, page: PublishedPage | undefined, reply: FastifyReply, status = 200): void {
    const about = page && {
      language: page.view.language,
      link: {
        path: page.previewPath ?? pagePath(page.view.username, this.site),
        label: noticeWords(page.view.language).backTo(page.view.displayName),
      },
    };
    void reply
      .status(status)
      .headers(this.headers)
      .header('cache-control', 'no-store')
      .type('text/html; charset=utf-8')
      .send(renderMessage({ ...about, ...message }, this.site));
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
