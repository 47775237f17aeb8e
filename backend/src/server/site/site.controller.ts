import { Controller, Get, HttpCode, Post, Req, StreamableFile } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Db } from 'mongodb';
import { siteTexts } from '@backend/operator/console/site-texts';
import { AnswersWithFile } from '@backend/platform/http/bodies';
import { languageOf } from '@backend/platform/http/language';
import { Can, Public, Reply } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import { SiteBrand } from '@backend/platform/site-brand';
import type { SetupProblem, SiteInfo, SiteTexts, SiteTotals } from '@domain/api/site';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { Refusal } from '@domain/refusal';
import { setupProblems } from './setup-check';
import { SiteCounter } from './site-counter';

@Controller('api/site')
export class SiteController {
  constructor(
    private readonly settings: Settings,
    private readonly counter: SiteCounter,
    private readonly brand: SiteBrand,
    private readonly db: Db,
  ) {}

  /** Read who runs this installation, and how. */
  @Get()
  @Public()
  info(): SiteInfo {
    const { signups, smtpUrl, linkLookup, visitorId, operatorName = null, operatorContact = null } = this.settings;
    return {
      signups,
      sendsWebhooks: this.settings.webhooks,
      sendsMail: smtpUrl !== undefined,
      allowsSelling: this.settings.selling,
      looksUpLinks: linkLookup,
      visitorId,
      retentionDays: this.settings.retentionDays ?? null,
      operatorName,
      operatorContact,
      branding: this.brand.current,
    };
  }

  /** Get the site's own logo. */
  @Get('logo')
  @Public()
  @AnswersWithFile('image/webp')
  logo(@Reply() reply: FastifyReply): StreamableFile {
    if (!this.brand.logo) throw new Refusal('missing', 'not_found', requestMsg.noSuchRoute());
    // Its address changes with it.
    void reply.header('cache-control', 'public, max-age=86400');
    return new StreamableFile(this.brand.logo, { type: 'image/webp' });
  }

  /** Learn what this request shows to be wrong with PUBLIC_URL or TRUST_PROXY. A POST, so that browsers send their origin. */
  @Post('check')
  @Can('read')
  @HttpCode(200)
  check(@Req() request: FastifyRequest): SetupProblem[] {
    return setupProblems(request.headers, this.settings, languageOf(request));
  }

  /** Read the operator's own terms and privacy text. */
  @Get('texts')
  @Public()
  texts(): Promise<SiteTexts> {
    return siteTexts(this.db);
  }

  /** Count this installation's pages, links and clicks, without sample data. */
  @Get('totals')
  @Public()
  totals(): Promise<SiteTotals> {
    return this.counter.totals();
  }
}
