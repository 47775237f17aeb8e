import { Body, Controller, Get, HttpCode, Patch, Post } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { LinkCheck } from '@domain/api/link-checks';
import { checkLookupIsOn } from '../link-lookup/link-lookup';
import { LinkChecks } from './link-checks';
import { MarkLinkRequest } from './link-checks.dto';

@Controller('api/link-checks')
export class LinkChecksController {
  private readonly runs: RateLimit;

  constructor(
    private readonly checks: LinkChecks,
    private readonly settings: Settings,
  ) {
    this.runs = new RateLimit(settings, { count: 20, perMinutes: 60 });
  }

  /** List the web addresses that your page leads to, and whether each still works. */
  @Get()
  @Can('read')
  list(@Caller() { pageId }: Actor): Promise<LinkCheck[]> {
    return this.checks.list(pageId);
  }

  /** Check them now. Each has `isDue` until it has been. */
  @Post()
  @Can('edit')
  @HttpCode(202)
  async checkNow(@Caller() { pageId, accountId }: Actor): Promise<void> {
    checkLookupIsOn(this.settings);
    await this.runs.take(accountId);
    await this.checks.checkNow(pageId);
  }

  /** Dismiss a broken one, or leave one out of all checks. */
  @Patch()
  @Can('edit')
  @HttpCode(204)
  mark(@Caller() { pageId }: Actor, @Body() { url, ...marks }: MarkLinkRequest): Promise<void> {
    return this.checks.mark(pageId, url, marks);
  }
}
