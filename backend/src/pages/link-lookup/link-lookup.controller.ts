import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { LinkDetails } from '@domain/api/page';
import { msg } from '@domain/messages/page.generated';
import { LinkLookup } from './link-lookup';
import { LookupRequest } from './link-lookup.dto';

@Controller('api/links/lookup')
@Can('edit')
export class LinkLookupController {
  private readonly lookups: RateLimit;

  constructor(
    private readonly lookup: LinkLookup,
    settings: Settings,
  ) {
    this.lookups = new RateLimit(settings, { what: msg.limitedLookups(), count: 120, perMinutes: 15 });
  }

  /** Read a web page's title, description and picture, to fill in a link. It adds nothing to your page. */
  @Post()
  @HttpCode(200)
  async lookUp(@Caller() { accountId, pageId }: Actor, @Body() { url }: LookupRequest): Promise<LinkDetails> {
    await this.lookups.take(accountId);
    return this.lookup.detailsOf(pageId, url);
  }
}
