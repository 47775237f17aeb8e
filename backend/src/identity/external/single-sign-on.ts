import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { JWTPayload } from 'jose';
import { Logger } from '@backend/platform/logger';
import { Settings } from '@backend/platform/settings';
import type { SsoSettings } from '@backend/platform/sign-in-settings';
import { parseKnownEmail } from '@domain/accounts/email';
import { providerFor, type SsoCallback } from '@domain/api/auth';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/account.generated';
import { invalid, Refusal } from '@domain/refusal';
import type { ExternalProof } from '../proof';
import { methodOff } from '../refusals';
import { SessionCookies } from '../sessions/session-cookies';
import { signInExpired, TICKET_MINUTES, TicketKind, Tickets } from '../tickets';
import { verifiedEmail } from './claims';
import type { Checks, OpenIdProvider } from './openid-provider';

/** A sign-on works only for the purpose and session that it was begun for. */
interface SsoUse {
  purpose: 'signIn' | 'link' | 'reauthenticate';
  sessionId?: string;
}

const BEGUN = new TicketKind<SsoUse & Checks & { providerId: string }>('sso');
const NONCE = new TicketKind<true>('nonce');

/** Settings may spell an issuer with or without its last slash. */
export const issuerOf = ({ issuer }: SsoSettings) => issuer.replace(/\/$/, '');

@Injectable()
export class SingleSignOn {
  private readonly discovered = new Map<string, OpenIdProvider>();

  constructor(
    private readonly cookies: SessionCookies,
    private readonly tickets: Tickets,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {}

  /** Gives the address to send the browser to. */
  async begin(
    { provider, email }: { provider?: string; email?: string },
    use: SsoUse,
    reply: FastifyReply,
  ): Promise<string> {
    const hint = ifGiven(email, parseKnownEmail);
    const settings = provider === undefined ? this.routeOf(hint) : this.named(provider);
    await this.tickets.admit(reply.request.ip);
    const extra = { ...(hint && { login_hint: hint }), ...(use.purpose === 'reauthenticate' && { max_age: '0' }) };
    const { url, checks } = await this.ask(settings, (client) => client.begin(extra));
    const ticket = await this.tickets.issue(BEGUN, { ...use, ...checks, providerId: settings.id });
    this.cookies.noteSso(reply, checks.expectedState, ticket);
    return url;
  }

  async finish({ provider, query }: SsoCallback, use: SsoUse, request: FastifyRequest): Promise<ExternalProof> {
    const settings = this.named(provider);
    const answer = new URLSearchParams(query);
    const state = answer.get('state') ?? '';
    const begun = await this.tickets.redeem(BEGUN, this.cookies.ssoTicket(request, state));
    const isOurs = begun?.providerId === provider && begun.expectedState === state;
    if (!isOurs || begun.purpose !== use.purpose || begun.sessionId !== use.sessionId) throw signInExpired();
    if (answer.get('error') === 'access_denied')
      throw new Refusal('forbidden', 'sso_denied', msg.ssoDenied({ provider: settings.name }));
    const { pkceCodeVerifier, expectedState, expectedNonce } = begun;
    const claims = await this.ask(settings, (client) =>
      client.finish(query, { pkceCodeVerifier, expectedState, expectedNonce }),
    );
    const isStale =
      typeof claims.auth_time === 'number' && Date.now() - claims.auth_time * 1000 > TICKET_MINUTES * 60_000;
    if (use.purpose === 'reauthenticate' && isStale)
      throw new Refusal('forbidden', 'sso_denied', msg.ssoStale({ provider: settings.name }));
    return proofFrom(settings, claims);
  }

  async nonce(ip: string): Promise<string> {
    if (this.settings.providers.length === 0) throw methodOff(msg.ssoOff());
    await this.tickets.admit(ip);
    return this.tickets.issue(NONCE, true);
  }

  async byIdToken(provider: string, idToken: string): Promise<ExternalProof> {
    const settings = this.named(provider);
    const claims = await this.ask(settings, (client) => client.readIdToken(idToken));
    if (typeof claims?.nonce === 'string' && (await this.tickets.redeem(NONCE, claims.nonce)))
      return proofFrom(settings, claims);
    throw new Refusal('unauthenticated', 'id_token_invalid', msg.idTokenInvalid({ provider: settings.name }));
  }

  named(id: string): SsoSettings {
    const provider = this.settings.providers.find((each) => each.id === id);
    if (!provider) throw new Refusal('missing', 'provider_not_found', msg.providerNotFound());
    return provider;
  }

  private routeOf(email?: string): SsoSettings {
    if (!email) throw invalid('invalid_request', msg.providerRequired());
    const provider = providerFor(email, this.settings.providers);
    if (!provider) throw new Refusal('missing', 'provider_not_found', msg.noProviderForDomain());
    return provider;
  }

  /** Discovery waits for the first use, so that a provider that is down cannot keep the server from starting. */
  private async ask<Answer>(settings: SsoSettings, work: (client: OpenIdProvider) => Promise<Answer>): Promise<Answer> {
    const { id, name } = settings;
    try {
      const redirectUri = `${this.settings.publicUrl}/api/auth/sso/${id}/callback`;
      const client =
        this.discovered.get(id) ??
        (await (await import('./openid-provider')).OpenIdProvider.discover(settings, redirectUri));
      this.discovered.set(id, client);
      return await work(client);
    } catch (error) {
      // Only the message, as the error's other fields may hold tokens.
      const { message, error: code } = error as Error & { error?: string };
      this.logger.warn(
        `Signing in with ${name} failed: ${code ?? message}. If it keeps failing, check the SSO_${id.toUpperCase()}_ settings`,
      );
      throw new Refusal('conflict', 'sso_failed', msg.ssoFailed({ provider: name, operator: this.settings.operator }));
    }
  }
}

function proofFrom(provider: SsoSettings, claims: JWTPayload): ExternalProof {
  const text = (name: string) => (typeof claims[name] === 'string' ? claims[name].slice(0, 254) : undefined);
  const email = verifiedEmail(claims, provider);
  const issuer = issuerOf(provider);
  const who = email ?? `${text('preferred_username') ?? text('name') ?? 'Someone'} at ${provider.name}`;
  return {
    identity: { type: 'sso', key: `${issuer} ${claims.sub}`, issuer, label: who },
    email,
    displayName: text('name'),
  };
}
