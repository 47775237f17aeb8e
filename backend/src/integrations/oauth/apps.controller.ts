import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import { Caller, Reply, SignedInOnly } from '@backend/platform/http/route-access';
import type { BrowserRedirect } from '@domain/api/auth';
import type { ConnectedAppView, ConnectionRequest } from '@domain/api/connected-apps';
import { AllowAppRequest } from './apps.dto';
import { ConnectedApps } from './connected-apps';
import { OAuthServer } from './oauth-server';

@Controller('api/auth/apps')
@SignedInOnly()
export class AppsController {
  constructor(
    private readonly apps: ConnectedApps,
    private readonly server: OAuthServer,
  ) {}

  /** List the apps that you have connected to the MCP server. */
  @Get()
  list(@Caller() { accountId }: SignedInCaller): Promise<ConnectedAppView[]> {
    return this.apps.list(accountId);
  }

  /** Disconnect an app, at once. */
  @Delete(':id')
  @HttpCode(204)
  revoke(@Caller() { accountId }: SignedInCaller, @Param('id') id: string): Promise<void> {
    return this.apps.revoke(accountId, id);
  }

  /** Read an app's request to connect. It needs the cookie from /oauth/authorize, as do both answers. */
  @Get('requests/:id')
  request(@Param('id') id: string, @Reply() reply: FastifyReply): Promise<ConnectionRequest> {
    return this.server.request(id, reply);
  }

  /** Let the app use one page, as far as your role allows. */
  @Post('requests/:id/allow')
  @HttpCode(200)
  async allow(
    @Caller() { accountId }: SignedInCaller,
    @Param('id') id: string,
    @Body() { pageId, access }: AllowAppRequest,
    @Reply() reply: FastifyReply,
  ): Promise<BrowserRedirect> {
    return { url: await this.server.decide(id, { accountId, pageId, access }, reply) };
  }

  /** Refuse the app. */
  @Post('requests/:id/deny')
  @HttpCode(200)
  async deny(@Param('id') id: string, @Reply() reply: FastifyReply): Promise<BrowserRedirect> {
    return { url: await this.server.decide(id, undefined, reply) };
  }
}
