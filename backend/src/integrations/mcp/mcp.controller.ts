import { Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ApiKeys, isApiKey, type KeyHolder } from '@backend/access/api-keys';
import { bearerToken } from '@backend/identity/sessions/access-tokens';
import { BodyLimit } from '@backend/platform/http/bodies';
import { Language, languageOf } from '@backend/platform/http/language';
import { Public } from '@backend/platform/http/route-access';
import { Logger } from '@backend/platform/logger';
import { Settings } from '@backend/platform/settings';
import { MCP_PATH } from '@domain/api/keys';
import { PAGE_HEADER } from '@domain/api/my-pages';
import { notEnabled } from '@domain/assistant/capabilities';
import { assistantWith } from '@domain/assistant/settings';
import { LIMITS } from '@domain/limits';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { ConnectedApps } from '../oauth/connected-apps';
import { RESOURCE_METADATA } from '../oauth/oauth.controller';

/** Streamable HTTP without sessions, so that any process can answer any request. */
@Controller(MCP_PATH)
@ApiExcludeController()
@Public()
export class McpController {
  constructor(
    private readonly keys: ApiKeys,
    private readonly apps: ConnectedApps,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {}

  /** Checks the key or OAuth token itself: a read-only one also has to POST. */
  @Post()
  @BodyLimit(LIMITS.blockBodyBytes)
  async handle(@Res() reply: FastifyReply, @Language() language: string): Promise<void> {
    const holder = { ...(await this.admit(reply)), language };
    // The SDK is large, and most installations never use it.
    const { answerMcp } = await import('./mcp-server');
    const { commands, queries, logger } = this;
    await reply.send(await answerMcp(reply.request, { holder, commands, queries, logger }));
  }

  @Get()
  listen(@Res() reply: FastifyReply): Promise<void> {
    return this.refuse(reply);
  }

  @Delete()
  endSession(@Res() reply: FastifyReply): Promise<void> {
    return this.refuse(reply);
  }

  /** A 405 tells a client that there is no stream to listen to, and no session to end. */
  private async refuse(reply: FastifyReply): Promise<void> {
    await this.admit(reply);
    const error = { code: -32000, message: word(msg.postOnly(), languageOf(reply.request)) };
    await reply.status(405).header('allow', 'POST').send({ jsonrpc: '2.0', error, id: null });
  }

  private async admit(reply: FastifyReply): Promise<KeyHolder> {
    const { origin, authorization } = reply.request.headers;
    if (origin && origin !== new URL(this.settings.publicUrl).origin) {
      throw new Refusal('forbidden', 'origin_forbidden', msg.originForbidden());
    }
    const challenge = `Bearer realm="Linkfold", resource_metadata="${this.settings.publicUrl}/${RESOURCE_METADATA}"`;
    void reply.header('cache-control', 'no-store').header('www-authenticate', challenge);
    const key = bearerToken(authorization);
    if (!key) throw new Refusal('unauthenticated', 'key_required', msg.keyRequired());
    const namedPageId = reply.request.headers[PAGE_HEADER]?.toString();
    const holder = await (isApiKey(key) ? this.keys : this.apps).holderOf(key, namedPageId);
    void reply.removeHeader('www-authenticate');
    if (!assistantWith(holder.account.assistant).enabled) throw notEnabled();
    return holder;
  }
}
