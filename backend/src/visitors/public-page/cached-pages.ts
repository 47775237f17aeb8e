import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { PublishedPages } from '../../pages/published-pages';
import { Settings } from '../../platform/settings';
import { PageHtml } from './page-html';

const PAGE_PATH = /^\/(?:u\/(\w+))?(?:\?|$)/;

/** Answers for a page that is in memory. */
@Injectable()
export class CachedPages {
  constructor(
    private readonly pages: PublishedPages,
    private readonly documents: PageHtml,
    private readonly settings: Settings,
  ) {}

  /** Gives whether it answered. */
  answer(url: string, request: IncomingMessage, response: ServerResponse): boolean {
    const path = request.method === 'GET' && PAGE_PATH.exec(url);
    const username = path && (path[1] ?? this.settings.rootPage);
    const page = username && this.pages.cachedByUsername(username);
    const html = page && this.documents.ifRendered(page);
    if (html) html.write(request, response);
    return Boolean(html);
  }
}
