import { Controller, Get, Header, Query, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Db } from 'mongodb';
import { DomainBook } from '@backend/pages/domain-book';
import { Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { msg } from '@domain/messages/site.generated';
import { pageUrl } from '@domain/page/page-path';
import { Refusal } from '@domain/refusal';
import { listedCount, listedPages } from '@projections/pages/pages-queries';

/** The protocol allows 50,000. */
const PAGES_IN_SITEMAP = 10_000;

// Nothing here needs escaping: usernames and PUBLIC_URL cannot hold XML's special characters.
const xml = (root: string, item: string, urls: string[]) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n` +
  `${urls.map((url) => `<${item}><loc>${url}</loc></${item}>\n`).join('')}</${root}>\n`;

@Controller()
@ApiExcludeController()
@Public()
export class CrawlersController {
  constructor(
    private readonly db: Db,
    private readonly domains: DomainBook,
    private readonly settings: Settings,
  ) {}

  @Get('robots.txt')
  robots(@Req() { raw }: FastifyRequest): string {
    if (raw.domainPageId) return 'User-agent: *\nDisallow: /api/\nDisallow: /live/\n';
    const { basePath, publicUrl } = this.settings;
    return `User-agent: *\nDisallow: ${basePath}/api/\nDisallow: ${basePath}/live/\nDisallow: ${basePath}/peek/\n\nSitemap: ${publicUrl}/sitemap.xml\n`;
  }

  /** When the pages do not fit in one, this is an index of numbered parts. */
  @Get('sitemap.xml')
  @Header('content-type', 'application/xml; charset=utf-8')
  async sitemap(@Query('part') part: unknown): Promise<string> {
    const { publicUrl } = this.settings;
    const parts = Math.max(1, Math.ceil((await listedCount(this.db)) / PAGES_IN_SITEMAP));
    const partUrls = Array.from({ length: parts }, (_, index) => `${publicUrl}/sitemap.xml?part=${index + 1}`);
    if (part === undefined && parts > 1) return xml('sitemapindex', 'sitemap', partUrls);
    const number = Number(part ?? 1);
    if (!Number.isInteger(number) || number < 1 || number > parts)
      throw new Refusal('missing', 'not_found', msg.sitemapPartNotFound());
    const pages = await listedPages(this.db, (number - 1) * PAGES_IN_SITEMAP, PAGES_IN_SITEMAP);
    // A sitemap may list only its own host, and a page's canonical address is on its domain.
    const onSite = pages.filter(({ id }) => !this.domains.addressOf(id).ownOrigin);
    const urls = onSite.map(({ username }) => pageUrl(username, this.settings));
    return xml('urlset', 'url', urls);
  }
}
