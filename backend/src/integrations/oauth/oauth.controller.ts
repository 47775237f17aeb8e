import { Controller, Get, Header, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { rawBodyOf, parseJsonBody, TakesBytes } from '@backend/platform/http/bodies';
import { networkOf, type RateLimit } from '@backend/platform/http/rate-limit';
import { Public } from '@backend/platform/http/route-access';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { Settings } from '@backend/platform/settings';
import { MCP_PATH } from '@domain/api/keys';
import { msg } from '@domain/messages/site.generated';
import { readRegistration, tidyParameters } from './client-requests';
import { SCOPE } from './connected-app';
import { OAuthServer } from './oauth-server';

const METADATA = '.well-known/oauth-authorization-server';
export const RESOURCE_METADATA = '.well-known/oauth-protected-resource';

/** The routes that OAuth clients call. */
@Controller()
@Public()
@ApiExcludeController()
export class OAuthController {
  private readonly registrations: RateLimit;
  private readonly requests: RateLimit;

  constructor(
    private readonly server: OAuthServer,
    private readonly settings: Settings,
    limits: StoredLimits,
  ) {
    this.registrations = limits.create('app-registrations', {
      what: msg.appRegistrations(),
      count: 100,
      perMinutes: 60,
    });
    this.requests = limits.create('oauth-requests', { what: msg.oauthRequests(), count: 1000, perMinutes: 15 });
  }

  // Clients put the path of the resource, or of the issuer, after these.
  @Get([RESOURCE_METADATA, `${RESOURCE_METADATA}/*`])
  @Header('access-control-allow-origin', '*')
  resource(): object {
    const { publicUrl } = this.settings;
    return {
      resource: publicUrl + MCP_PATH,
      resource_name: 'Linkfold',
      authorization_servers: [publicUrl],
      scopes_supported: [SCOPE],
      bearer_methods_supported: ['header'],
    };
  }

  /** The last is the only one that stays under the path of a site that has one. */
  @Get([METADATA, `${METADATA}/*`, '.well-known/openid-configuration'])
  metadata(@Res() reply: FastifyReply): Promise<void> {
    return this.server.answer(reply, { url: `/${METADATA}` });
  }

  @Get('oauth/authorize')
  async authorize(@Res() reply: FastifyReply): Promise<void> {
    await this.requests.take(networkOf(reply.request.ip));
    const { publicUrl } = this.settings;
    const query = tidyParameters(new URL(reply.request.url, publicUrl).search, publicUrl);
    await this.server.answer(reply, { url: `/oauth/authorize?${query}` });
  }

  @Get('oauth/authorize/:id')
  resume(@Res() reply: FastifyReply): Promise<void> {
    return this.server.answer(reply);
  }

  @Post(['oauth/token', 'oauth/revoke'])
  @TakesBytes()
  async token(@Res() reply: FastifyReply): Promise<void> {
    await this.requests.take(networkOf(reply.request.ip));
    await this.server.answer(reply, {
      body: tidyParameters(rawBodyOf(reply.request).toString(), this.settings.publicUrl),
    });
  }

  @Post('oauth/register')
  @TakesBytes()
  async register(@Res() reply: FastifyReply): Promise<void> {
    await this.registrations.take(networkOf(reply.request.ip));
    const client = readRegistration(parseJsonBody(rawBodyOf(reply.request)));
    if ('error' in client) return void reply.status(400).header('cache-control', 'no-store').send(client);
    await this.server.answer(reply, { body: JSON.stringify(client) });
  }
}
