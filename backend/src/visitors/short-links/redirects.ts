import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type PublishedPage, PublishedPages } from '@backend/pages/published-pages';
import { securityHeaders } from '@backend/platform/http/security-headers';
import { Settings } from '@backend/platform/settings';
import { ifGiven } from '@domain/changes';
import { pageUrl } from '@domain/page/page-path';
import { usernameKey } from '@domain/page/profile';
import { destinationOf, hasExpired } from '@domain/short-links/destination';
import { scanId, type ShortLink, slugKey } from '@domain/short-links/short-link';
import { QR_SOURCE } from '@domain/traffic/arrival';
import { tagsIn } from '@domain/traffic/tags';
import { classifyUserAgent, type Client } from '@projections/traffic/classify/user-agent';
import { TrackingIntake } from '../tracking/tracking-intake';
import { ClickBuffer } from './click-buffer';

const ON_SITE = /^\/u\/(\w+)\/([\w-]+)(?:\?|$)/;
const ON_DOMAIN = /^\/()([\w-]+)(?:\?|$)/;

function deviceOf(client: Client | 'bot'): string | undefined {
  if (client === 'bot') return undefined;
  if (client.system === 'iOS' || client.system === 'Android') return client.system.toLowerCase();
  return client.device === 'desktop' ? 'desktop' : undefined;
}

/** Answers a short link first, and counts it afterwards. */
@Injectable()
export class Redirects {
  /** Page ids by former username. Briefly, as another page may take the name. */
  private readonly renamed = new LRUCache<string, string>({ max: 1000, ttl: 60_000 });
  private readonly headers: Record<'trusted' | 'untrusted', string[]>;

  constructor(
    private readonly pages: PublishedPages,
    private readonly intake: TrackingIntake,
    private readonly clicks: ClickBuffer,
    private readonly settings: Settings,
  ) {
    const trusted = Object.entries({
      ...securityHeaders(settings),
      'cache-control': 'no-store',
      'content-length': '0',
    }).flat();
    const untrusted = settings.signups === 'open' ? [...trusted, 'x-robots-tag', 'noindex, nofollow'] : trusted;
    this.headers = { trusted, untrusted };
  }

  /** Answers a request for a short link of a page that is in memory, and says whether it did. */
  sendIfCached(url: string, request: IncomingMessage, response: ServerResponse): boolean {
    const { method, domainPageId } = request;
    const [, username = '', slug] = (method === 'GET' && (domainPageId ? ON_DOMAIN : ON_SITE).exec(url)) || [];
    if (!slug) return false;
    const id = domainPageId ?? this.renamed.get(username);
    const page = this.pages.cachedNamed(username) ?? ifGiven(id, (known) => this.pages.cached(known));
    const link = page?.shortLinks.get(slugKey(slug));
    if (page && link) this.send(page, link, request, response);
    return Boolean(link);
  }

  noteName(username: string, page: PublishedPage): void {
    if (usernameKey(username) !== usernameKey(page.view.username)) this.renamed.set(username, page.id);
  }

  homeOf({ view, ownOrigin }: PublishedPage): string {
    return pageUrl(view.username, { ...this.settings, ownOrigin });
  }

  send(page: PublishedPage, link: ShortLink, request: IncomingMessage, response: ServerResponse): void {
    const { method, url = '', headers } = request;
    const [sender, tags, now] = [this.intake.senderOf(request), tagsIn(url), Date.now()];
    const client = classifyUserAgent(sender.userAgent);
    const language = /^[a-z]{2,3}\b/i.exec(headers['accept-language'] ?? '')?.[0].toLowerCase();
    const who = { device: deviceOf(client), country: sender.country, language };
    const home = hasExpired(link, now) ? this.homeOf(page) : '';
    const destination = destinationOf(link, who, now, { address: url, pageUrl: home });
    // A header takes only ASCII.
    const location = /[^!-~]/.test(destination) ? new URL(destination).href : destination;
    response.writeHead(302, [...this.headers[page.isTrusted ? 'trusted' : 'untrusted'], 'location', location]).end();

    const isPrefetch = 'sec-purpose' in headers || 'purpose' in headers || 'x-purpose' in headers;
    if (method !== 'GET' || client === 'bot' || isPrefetch) return;
    const linkId = tags.get('utm_source') === QR_SOURCE ? scanId(link) : link.id;
    this.clicks.add(
      page,
      { linkId, referrer: headers.referer, pageUrl: `${page.ownOrigin ?? ''}/?${tags.toString()}` },
      sender,
      now,
    );
  }
}
