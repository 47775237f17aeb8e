import { Controller, Get, Header, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MCP_PATH } from '../../../../domain/api/keys';
import { IgnoresBody } from '../../platform/http/bodies';
import { networkOf, RateLimit } from '../../platform/http/rate-limit';
import { Public } from '../../platform/http/route-access';
import { Settings } from '../../platform/settings';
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
  ) {
    this.registrations = new RateLimit(settings, { what: 'app registrations', count: 100, perMinutes: 60 });
    this.requests = new RateLimit(settings, { what: 'OAuth requests', count: 1000, perMinutes: 15 });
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
    return this.server.answer(reply, `/${METADATA}`);
  }

  /** Whatever scope is asked for, there is one. The user chooses how much it allows. */
  @Get('oauth/authorize')
  async authorize(@Res() reply: FastifyReply): Promise<void> {
    await this.requests.take(networkOf(reply.request.ip));
    const { searchParams } = new URL(reply.request.url, this.settings.publicUrl);
    searchParams.set('scope', SCOPE);
    await this.server.answer(reply, `/oauth/authorize?${searchParams.toString()}`);
  }

  @Get('oauth/authorize/:id')
  resume(@Res() reply: FastifyReply): Promise<void> {
    return this.server.answer(reply);
  }

  @Post(['oauth/token', 'oauth/revoke'])
  @IgnoresBody()
  async token(@Res() reply: FastifyReply): Promise<void> {
    await this.requests.take(networkOf(reply.request.ip));
    await this.server.answer(reply);
  }

  @Post('oauth/register')
  @IgnoresBody()
  async register(@Res() reply: FastifyReply): Promise<void> {
    await this.registrations.take(networkOf(reply.request.ip));
    await this.server.answer(reply);
  }
}
