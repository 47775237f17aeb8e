import { Body, Controller, HttpCode, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../../domain/limits';
import { Public } from '../accounts/access';
import { AccessTokens, bearerToken } from '../accounts/access-tokens';
import { SessionCookies } from '../accounts/session-cookies';
import { BodyLimit } from '../http/bodies';
import { networkOf, RateLimit } from '../http/rate-limit';
import { Settings } from '../installation/settings';
import { Countries } from './countries';
import { Track } from './track';
import { TrackRequest } from './tracking.dto';
import type { Sender } from './visitors';

@Controller('api/track')
export class TrackingController {
  private readonly reports: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly countries: Countries,
    private readonly cookies: SessionCookies,
    private readonly tokens: AccessTokens,
    settings: Settings,
  ) {
    // A mobile carrier can put thousands of people behind one address.
    this.reports = new RateLimit(settings, { what: 'reports from your network', count: 6000, perMinutes: 1 });
  }

  /** Report a view, click or leave on a published page. It is durable once this answers. */
  @Post()
  @Public()
  @HttpCode(204)
  @BodyLimit(LIMITS.trackingBodyBytes)
  async track(@Body() report: TrackRequest, @Req() request: FastifyRequest): Promise<void> {
    await this.reports.take(networkOf(request.ip));
    return this.commands.execute(new Track(report, this.senderOf(request)));
  }

  private senderOf(request: FastifyRequest): Sender {
    const { headers, ip } = request;
    const bearer = this.tokens.read(bearerToken(headers.authorization), { ignoreExpiration: true });
    return {
      ip,
      userAgent: headers['user-agent'] ?? '',
      country: this.countries.of(request),
      optsOut: headers.dnt === '1' || headers['sec-gpc'] === '1',
      ownedPageId: bearer?.pageId ?? this.cookies.ownedPageId(request),
    };
  }
}
