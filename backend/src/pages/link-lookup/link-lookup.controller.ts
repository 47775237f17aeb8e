import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import { Caller } from '../../access/access-guard';
import type { Editor } from '../../access/actor';
import { RateLimit } from '../../platform/http/rate-limit';
import { Settings } from '../../platform/settings';
import { LinkLookup } from './link-lookup';
import { LookupRequest, type LinkDetailsBody } from './link-lookup.dto';

@Controller('api/links/lookup')
@ApiBearerAuth()
export class LinkLookupController {
  private readonly lookups: RateLimit;

  constructor(
    private readonly lookup: LinkLookup,
    settings: Settings,
  ) {
    this.lookups = new RateLimit(settings, { what: 'lookups', count: 120, perMinutes: 15 });
  }

  /** Read a web page's title, description and picture, to fill in a link. It adds nothing to your page. */
  @Post()
  @HttpCode(200)
  async lookUp(@Caller() { pageId }: Editor, @Body() { url }: LookupRequest): Promise<LinkDetailsBody> {
    await this.lookups.take(pageId);
    return this.lookup.detailsOf(pageId, url);
  }
}
