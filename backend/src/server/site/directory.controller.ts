import { Controller, Get, Ip, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { SearchRequest } from '@backend/operator/console/admin.dto';
import { DomainBook } from '@backend/pages/domain-book';
import { PublishedPages } from '@backend/pages/published-pages';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { SiteBrand } from '@backend/platform/site-brand';
import type { Listing } from '@domain/api/admin';
import { DIRECTORY_PAGE_SIZE, type DirectoryEntry } from '@domain/api/community';
import { msg } from '@domain/messages/community.generated';
import { pageUrl } from '@domain/page/page-path';
import { uploadsIn } from '@domain/page/page-uploads';
import { Refusal } from '@domain/refusal';
import { tidy } from '@domain/text';
import { settingsOf } from '@domain/theme/theme-choice';
import { pagesInDirectory } from '@projections/pages/pages-queries';

@Controller('api/directory')
export class PublicDirectoryController {
  private readonly requests: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly brand: SiteBrand,
    private readonly pages: PublishedPages,
    private readonly domains: DomainBook,
    settings: Settings,
  ) {
    this.requests = new RateLimit(settings, { count: 300, perMinutes: 1 });
  }

  /** List the published pages that ask to be in the site's directory, by name, 24 at a time. */
  @Get()
  @Public()
  async list(@Query() { search = '', offset }: SearchRequest, @Ip() ip: string): Promise<Listing<DirectoryEntry>> {
    if (!this.brand.current.hasDirectory) throw new Refusal('missing', 'not_found', msg.noDirectory());
    await this.requests.take(networkOf(ip));
    const text = tidy(search).replace(/^@/, '');
    const { ids, total } = await pagesInDirectory(this.db, text, Number(offset ?? 0), DIRECTORY_PAGE_SIZE);
    // As visitors get them, so that a page which has just gone down is not listed.
    const pages = await Promise.all(ids.map((id) => this.pages.byId(id)));
    const items = pages
      .filter((page) => page !== undefined)
      .map(({ id, view }) => ({
        username: view.username,
        displayName: view.displayName,
        bio: settingsOf(view.theme).showBio ? view.bio : '',
        pictureId: uploadsIn(view).has(view.pictureId ?? '') ? view.pictureId : null,
        url: pageUrl(view.username, this.domains.addressOf(id)),
      }));
    return { items, total };
  }
}
