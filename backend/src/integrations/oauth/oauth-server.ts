import { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import Provider, { type Interaction } from 'oidc-provider';
import type { Delegation } from '@backend/access/api-keys';
import { languageOf } from '@backend/platform/http/language';
import { Logger } from '@backend/platform/logger';
import { Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import type { ConnectionRequest } from '@domain/api/connected-apps';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { withoutMarks } from '@domain/text';
import { SCOPE } from './connected-app';
import { ConnectedApps } from './connected-apps';
import { OAuthRecords } from './oauth-records';

interface Rewrite {
  url?: string;
  body?: string;
}

/** The authorization server that MCP clients connect through. */
@Injectable()
export class OAuthServer {
  private loading?: Promise<Provider>;

  constructor(
    private readonly apps: ConnectedApps,
    private readonly records: OAuthRecords,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {}

  /** Hands the request to the library, with another address or body if one is given. */
  async answer(reply: FastifyReply, instead: Rewrite = {}): Promise<void> {
    const provider = await this.provider();
    for (const [name, value] of Object.entries(reply.getHeaders())) if (value) reply.raw.setHeader(name, value);
    await provider.callback()(this.atPublicUrl(reply, instead), reply.hijack().raw);
  }

  /** Only the browser that the app sent here can read or decide its request. */
  async request(id: string, reply: FastifyReply): Promise<ConnectionRequest> {
    return this.describe(await this.interaction(id, reply), reply);
  }

  /** Gives the address that takes the browser back to the app. Without a delegation, the app is refused. */
  async decide(id: string, delegation: Delegation | undefined, reply: FastifyReply): Promise<string> {
    const interaction = await this.interaction(id, reply);
    interaction.result ??= delegation
      ? await this.grant(interaction, delegation, reply)
      : { error: 'access_denied', error_description: 'The user did not allow it' };
    await interaction.persist();
    return interaction.returnTo;
  }

  private async grant(interaction: Interaction, delegation: Delegation, reply: FastifyReply) {
    const { client_id: clientId, resource } = interaction.params as { client_id: string; resource: string | string[] };
    const grant = new (await this.provider()).Grant({ accountId: delegation.accountId, clientId });
    grant.addOIDCScope(SCOPE);
    for (const each of [resource].flat()) grant.addResourceScope(each, SCOPE);
    const _id = await grant.save();
    await this.apps.add({ _id, ...delegation, ...(await this.describe(interaction, reply)) });
    return { login: { accountId: delegation.accountId }, consent: { grantId: _id } };
  }

  private async describe({ params }: Interaction, { request }: FastifyReply): Promise<ConnectionRequest> {
    const client = await (await this.provider()).Client.find(String(params.client_id));
    const { protocol, host } = new URL(String(params.redirect_uri));
    const appName = withoutMarks(client?.clientName ?? '').slice(0, 60) || word(msg.unnamedApp(), languageOf(request));
    return { appName, returnsTo: protocol.startsWith('http') ? host : `${protocol}//${host}` };
  }

  private async interaction(id: string, reply: FastifyReply): Promise<Interaction> {
    const provider = await this.provider();
    const interaction = await provider.interactionDetails(this.atPublicUrl(reply), reply.raw).catch((error: Error) => {
      if (error.name !== 'SessionNotFound') throw error;
    });
    if (interaction?.uid === id) return interaction;
    throw new Refusal('missing', 'request_expired', msg.connectionExpired());
  }

  /** The library takes its own addresses from the request, which must not be able to choose them. */
  private atPublicUrl({ request }: FastifyReply, { url = request.url, body = '' }: Rewrite = {}): IncomingMessage {
    const { host, protocol } = new URL(this.settings.publicUrl);
    const headers = {
      ...request.headers,
      'content-length': String(Buffer.byteLength(body)),
      'x-forwarded-host': host,
      'x-forwarded-proto': protocol.slice(0, -1),
    };
    const { method, socket } = request;
    const copy = Object.assign(new IncomingMessage(socket), { method, url, headers, complete: true });
    copy.push(body);
    copy.push(null);
    return Object.assign(copy, { baseUrl: this.settings.basePath });
  }

  /** Loaded at its first use, as most installations have none. */
  private provider(): Promise<Provider> {
    const { settings, secrets, logger, records, apps } = this;
    return (this.loading ??= import('./create-provider').then(({ createProvider }) =>
      createProvider({ settings, secrets, logger, records, apps }),
    ));
  }
}
