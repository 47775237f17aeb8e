import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DomainBook } from '@backend/pages/domain-book';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { isUnavailable } from '@backend/platform/http/errors';
import { languageOf } from '@backend/platform/http/language';
import { PreparedHtml } from '@backend/platform/http/prepared-html';
import { documentHeaders } from '@backend/platform/http/security-headers';
import { Logger } from '@backend/platform/logger';
import { readBuiltFile } from '@backend/platform/package-files';
import { Settings } from '@backend/platform/settings';
import { SiteBrand } from '@backend/platform/site-brand';
import { ifGiven } from '@domain/changes';
import { renderMarkdown } from '@domain/markdown/markdown';
import { word } from '@domain/messages/message';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { msg } from '@domain/messages/site.generated';
import { pagePath } from '@domain/page/page-path';
import { PLAYER_ORIGINS } from '@domain/page/players';
import { usernameKey } from '@domain/page/profile';
import {
  pathOf,
  type BuiltAssets,
  type Message,
  type NoticeName,
  renderMessage,
  renderPage,
  renderTextPage,
  type Site,
} from '@frontend/public-page/render';

const ERRORS = {
  notFound: { heading: msg.profileNotFound(), text: msg.profileNotPublished() },
  failed: { heading: requestMsg.internalError(), text: msg.tryAgainSoon() },
};

/** The two places where a page is served, whose documents differ in their addresses. */
interface Origin {
  site: Site;
  headers: Record<string, string>;
  /** By kind, language and the site's name. */
  errors: Record<string, PreparedHtml>;
  /** A changed page is a new object, so its old HTML goes with the old one. */
  rendered: WeakMap<PublishedPage, PreparedHtml>;
  notices: WeakMap<PublishedPage, Partial<Record<NoticeName, PreparedHtml>>>;
  /** The cached pages' HTML by `readyKey`, so that a visit takes one lookup. */
  ready: Map<string, { html: PreparedHtml; until: number }>;
}

const readyKey = ({ id, view }: PublishedPage, site: Site) => (site.isOwnDomain ? id : pagePath(view.username, site));

@Injectable()
export class PageHtml {
  private readonly onSite: Origin;
  private readonly onDomain: Origin;
  private readonly directives: Record<string, string>;

  constructor(
    settings: Settings,
    private readonly pages: PublishedPages,
    private readonly domains: DomainBook,
    private readonly brand: SiteBrand,
    private readonly logger: Logger,
  ) {
    const assets = JSON.parse(readBuiltFile('public-page.json')) as BuiltAssets;
    const hashes = Object.values(assets.scripts).map((script) => `'sha256-${hash('sha256', script, 'base64')}'`);
    this.directives = {
      'script-src': `'self' ${hashes.join(' ')}`,
      'form-action': "'self'",
      'frame-src': PLAYER_ORIGINS,
    };
    const { publicUrl, basePath, visitorId, rootPage, signups } = settings;
    const site = {
      publicUrl,
      basePath,
      visitorId,
      rootPage,
      assets,
      isOpen: signups === 'open',
      isMailOff: !settings.smtpUrl,
      markdown: renderMarkdown,
    };
    this.onSite = this.newOrigin(site);
    this.onDomain = this.newOrigin({ ...site, basePath: '', isOwnDomain: true });
    pages.onEvict((page) => {
      for (const { site, ready } of [this.onSite, this.onDomain]) ready.delete(readyKey(page, site));
    });
  }

  /** A page that was asked for by a former or misspelt username redirects. */
  send(lookUp: Promise<PublishedPage | undefined>, reply: FastifyReply, askedAs?: string): Promise<void> {
    return this.answer(lookUp, reply, (page) => {
      if (askedAs === undefined || usernameKey(askedAs) === usernameKey(page.view.username))
        return this.of(page, this.originOf(reply.request.raw)).send(reply);
      const { site } = this.onSite;
      const address = site.publicUrl + pagePath(page.view.username, site) + (/\?.*/.exec(reply.request.url)?.[0] ?? '');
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
      else this.errorPage('notFound', reply.request.raw).send(reply, 404);
    } catch (error) {
      if (!isUnavailable(error)) this.logger.error('A public page failed', error);
      this.errorPage('failed', reply.request.raw).send(reply, isUnavailable(error) ? 503 : 500);
    }
  }

  sendNotice(name: NoticeName, page: PublishedPage, reply: FastifyReply): void {
    const { site, headers, notices } = this.originOf(reply.request.raw);
    const known = notices.get(page) ?? {};
    const html = known[name] ?? ifGiven(renderTextPage(name, page, site), (text) => new PreparedHtml(text, headers));
    if (!html) return this.sendGone(page, reply);
    notices.set(page, { ...known, [name]: html });
    html.send(reply);
  }

  /** For a file or a text that the page no longer has. */
  sendGone(page: PublishedPage, reply: FastifyReply): void {
    this.sendMessage({ heading: noticeWords(page.view.language).gone }, page, reply, 404);
  }

  /** With a page, it is in that page's language and leads back to it. */
  sendMessage(message: Message, page: PublishedPage | undefined, reply: FastifyReply, status = 200): void {
    const { site, headers } = this.originOf(reply.request.raw);
    const about = page && {
      language: page.view.language,
      link: {
        path: pathOf(page, site),
        label: noticeWords(page.view.language).backTo({ name: page.view.displayName }),
      },
    };
    void reply
      .status(status)
      .headers(headers)
      .header('cache-control', 'no-store')
      .type('text/html; charset=utf-8')
      .send(renderMessage({ ...about, ...message }, site));
  }

  /** Linkfold's own icon, for a page or document that has no picture. */
  sendSiteIcon(reply: FastifyReply): void {
    const { basePath, assets } = this.originOf(reply.request.raw).site;
    void reply.redirect(`${basePath}/assets/${assets.touchIcon}`, 302);
  }

  /** The whole address that a request was made to. */
  urlOf(page: PublishedPage, { raw, url }: FastifyRequest): string {
    const ownOrigin = raw.domainPageId && this.ownOriginOf(page);
    return ownOrigin ? ownOrigin + url.replace(`/live/${page.id}`, '') : this.onSite.site.publicUrl + url;
  }

  sendNotFound(request: IncomingMessage, response: ServerResponse): void {
    this.errorPage('notFound', request).write(request, response, 404);
  }

  /** Answers a request for a page that is in memory, and says whether it did. */
  sendIfCached(url: string, request: IncomingMessage, response: ServerResponse): boolean {
    const { method, domainPageId } = request;
    const query = url.indexOf('?');
    const path = query < 0 ? url : url.slice(0, query);
    const found = domainPageId ? path === '/' && this.onDomain.ready.get(domainPageId) : this.onSite.ready.get(path);
    if (!found || method !== 'GET' || Date.now() >= found.until) return false;
    found.html.write(request, response);
    return true;
  }

  private of(page: PublishedPage, origin: Origin): PreparedHtml {
    const { site, rendered, ready } = origin;
    let html = rendered.get(page);
    if (!html) rendered.set(page, (html = new PreparedHtml(renderPage(page, site), this.headersOf(page, origin))));
    if (this.pages.isCached(page)) ready.set(readyKey(page, site), { html, until: page.until });
    return html;
  }

  private originOf({ domainPageId }: IncomingMessage): Origin {
    return domainPageId ? this.onDomain : this.onSite;
  }

  /** A verified domain is served even while it is not the page's address. */
  private ownOriginOf({ id }: PublishedPage): string | undefined {
    const hostname = this.domains.of(id)?.host;
    return hostname && Object.assign(new URL(this.onSite.site.publicUrl), { hostname }).origin;
  }

  private headersOf(page: PublishedPage, { site, headers }: Origin): Record<string, string> {
    const ownOrigin = site.isOwnDomain && this.ownOriginOf(page);
    return ownOrigin ? documentHeaders({ publicUrl: ownOrigin }, this.directives) : headers;
  }

  private errorPage(kind: keyof typeof ERRORS, request: IncomingMessage): PreparedHtml {
    const { site, headers, errors } = this.originOf(request);
    const language = languageOf(request);
    const [heading, text] = [word(ERRORS[kind].heading, language), word(ERRORS[kind].text, language)];
    const link = site.isOwnDomain
      ? undefined
      : { path: '/', label: word(msg.goToSite({ site: this.brand.name }), language) };
    return (errors[`${kind} ${language} ${this.brand.name}`] ??= new PreparedHtml(
      renderMessage({ heading, text, link, language }, site),
      {
        ...headers,
        vary: 'accept-encoding, accept-language',
        ...(kind === 'failed' && { 'retry-after': '2' }),
      },
    ));
  }

  private newOrigin(site: Site): Origin {
    const headers = documentHeaders(site, this.directives);
    return { site, headers, errors: {}, rendered: new WeakMap(), notices: new WeakMap(), ready: new Map() };
  }
}
