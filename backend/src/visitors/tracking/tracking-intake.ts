import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { AccessTokens, bearerToken } from '@backend/identity/sessions/access-tokens';
import { SessionCookies } from '@backend/identity/sessions/session-cookies';
import { notJson, parseJsonBody } from '@backend/platform/http/bodies';
import { takeAll } from '@backend/platform/http/charges';
import { clientAddress } from '@backend/platform/http/client-address';
import { describeError, errorHeaders } from '@backend/platform/http/errors';
import { languageOf } from '@backend/platform/http/language';
import { mayReach } from '@backend/platform/http/own-domain';
import { networkOf, RateLimit } from '@backend/platform/http/rate-limit';
import { securityHeaders } from '@backend/platform/http/security-headers';
import { validated } from '@backend/platform/http/validation';
import { Logger } from '@backend/platform/logger';
import { Settings } from '@backend/platform/settings';
import type { Beacon } from '@domain/api/tracking';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/site.generated';
import { pageNotFound } from '@domain/page/decide';
import { Countries } from './countries';
import { Tracking } from './track';
import { TrackRequest } from './tracking.dto';
import type { Sender } from './visitors';

/** Takes in what visitors' browsers report. */
@Injectable()
export class TrackingIntake {
  private readonly limits: Record<'ofPage' | 'total', RateLimit>;
  private readonly headers: string[];

  constructor(
    private readonly tracking: Tracking,
    private readonly countries: Countries,
    private readonly cookies: SessionCookies,
    private readonly tokens: AccessTokens,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {
    // A mobile carrier can put thousands of people behind one address.
    const limitOf = (count: number) =>
      new RateLimit(settings, { what: msg.beaconsFromNetwork(), count, perMinutes: 1 });
    this.limits = { ofPage: limitOf(10_000), total: limitOf(30_000) };
    this.headers = Object.entries({ ...securityHeaders(settings), 'cache-control': 'no-store' }).flat();
  }

  async receive(beacon: Beacon, request: IncomingMessage): Promise<void> {
    if (!mayReach(request, beacon.pageId)) throw pageNotFound();
    const sender = this.senderOf(request);
    const network = networkOf(sender.ip);
    await takeAll([
      [this.limits.total, network],
      [this.limits.ofPage, `${network} ${beacon.pageId}`],
    ]);
    return this.tracking.track(beacon, sender);
  }

  senderOf(request: IncomingMessage): Sender {
    const { headers, domainPageId } = request;
    const ip = clientAddress(request, this.settings.trustedProxies);
    const bearer = this.tokens.read(bearerToken(headers.authorization), { ignoreExpiration: true });
    return {
      ip,
      userAgent: headers['user-agent'] ?? '',
      country: this.countries.of({ headers, ip }),
      optsOut: headers.dnt === '1' || headers['sec-gpc'] === '1',
      accountId: domainPageId
        ? this.cookies.memberOf(domainPageId, headers.cookie)
        : (bearer?.sub ?? this.cookies.accountId(headers.cookie)),
    };
  }

  /** Answers a request of the tracker's own shape, under the same rules as the controller. Gives whether it took it. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const { method, headers } = request;
    const length = Number(headers['content-length']);
    if (
      method !== 'POST' ||
      headers['content-type'] !== 'application/json' ||
      !(length > 0 && length <= LIMITS.trackingBodyBytes)
    )
      return false;

    const chunks: Buffer[] = [];
    request
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('end', () => void this.reply(Buffer.concat(chunks), request, response));
    return true;
  }

  private async reply(body: Buffer, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const input = parseJsonBody(body);
      if (input === undefined) throw notJson();
      await this.receive(validated(TrackRequest, input), request);
      response.writeHead(204, this.headers).end();
    } catch (error) {
      const answer = describeError(error, languageOf(request));
      if (answer.statusCode === 500) this.logger.error('POST /api/track failed', error);
      response
        .writeHead(answer.statusCode, [...this.headers, ...Object.entries(errorHeaders(error, answer)).flat()])
        .end(JSON.stringify(answer));
    }
  }
}
