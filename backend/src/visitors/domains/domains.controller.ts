import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { DomainBook } from '@backend/pages/domain-book';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can, Public } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { DomainView } from '@domain/api/domains';
import { hostIn } from '@domain/hosts/host';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { Domains } from './domains';
import { AllowedRequest, DomainRequest } from './domains.dto';

@Controller('api')
export class DomainsController {
  private readonly changes: RateLimit;

  constructor(
    private readonly domains: Domains,
    private readonly book: DomainBook,
    settings: Settings,
  ) {
    this.changes = new RateLimit(settings, { what: msg.domainChecks(), count: 60, perMinutes: 15 });
  }

  /** Read the page's own domain, with the DNS records that it needs. */
  @Get('page/domain')
  @Can('manage')
  async show(@Caller() { pageId, language }: Actor): Promise<{ domain: DomainView | null }> {
    return { domain: await this.domains.view(pageId, language) };
  }

  /** Claim a domain for the page. It is served once a check has found its TXT record, and is the page's address once it also leads here. */
  @Put('page/domain')
  @Can('manage')
  async claim(@Caller() actor: Actor, @Body() { host }: DomainRequest): Promise<{ domain: DomainView | null }> {
    await this.changes.take(actor.pageId);
    await this.domains.claim(actor.pageId, host);
    return this.show(actor);
  }

  /** Check its DNS records now. */
  @Post('page/domain/check')
  @Can('manage')
  @HttpCode(200)
  async check(@Caller() actor: Actor): Promise<{ domain: DomainView | null }> {
    await this.changes.take(actor.pageId);
    await this.domains.check(actor.pageId);
    return this.show(actor);
  }

  /** Give the domain up. */
  @Delete('page/domain')
  @Can('manage')
  @HttpCode(204)
  remove(@Caller() { pageId }: Actor): Promise<void> {
    return this.domains.remove(pageId);
  }

  /** Ask whether a host is a verified domain, as Caddy does before it gets a certificate. 404 if not. */
  @Get('domains/allowed')
  @Public()
  allowed(@Query() { domain = '' }: AllowedRequest): void {
    if (!this.book.pageAt(hostIn(domain))) throw new Refusal('missing', 'domain_not_found', msg.noPageAtDomain());
  }
}
