import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify } from 'jose';
import * as client from 'openid-client';
import type { SsoSettings } from '@backend/platform/sign-in-settings';
import { isIssuedBy, needsUserInfo, withUserInfo } from './claims';

const TIMEOUT_SECONDS = 10;

/** What ties a provider's answer to our request. */
export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** How the client's secret is sent. */
interface Choice {
  isBasic: boolean;
}

/** One OpenID Connect provider. This file is loaded only once one is used. */
export class OpenIdProvider {
  private readonly keys: ReturnType<typeof createRemoteJWKSet>;

  private constructor(
    private readonly config: client.Configuration,
    private readonly redirectUri: string,
    private readonly choice: Choice,
  ) {
    this.keys = createRemoteJWKSet(new URL(config.serverMetadata().jwks_uri ?? ''));
  }

  static async discover({ issuer, clientId, clientSecret }: SsoSettings, redirectUri: string): Promise<OpenIdProvider> {
    // The settings allow plain http only on this machine.
    const execute = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
    const choice = { isBasic: false };
    const authentication = authenticationWith(clientSecret, choice);
    const config = await client.discovery(new URL(issuer), clientId, undefined, authentication, {
      execute,
      timeout: TIMEOUT_SECONDS,
    });
    client.enableNonRepudiationChecks(config);
    return new OpenIdProvider(config, redirectUri, choice);
  }

  async begin(extra: Record<string, string>): Promise<{ url: string; checks: Checks }> {
    const checks = {
      pkceCodeVerifier: client.randomPKCECodeVerifier(),
      expectedState: client.randomState(),
      expectedNonce: client.randomNonce(),
    };
    const url = client.buildAuthorizationUrl(this.config, {
      ...extra,
      ...this.scopeParameters,
      redirect_uri: this.redirectUri,
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks };
  }

  /** Apple has the scope `name` in place of `profile`, and gives the address only if it may post its answer. */
  private get scopeParameters(): Record<string, string> {
    const { scopes_supported: scopes = [] } = this.config.serverMetadata();
    return scopes.includes('name') && !scopes.includes('profile')
      ? { scope: 'openid email', response_mode: 'form_post' }
      : { scope: 'openid email profile' };
  }

  async finish(query: string, checks: Checks): Promise<JWTPayload> {
    const tokens = await this.exchange(query, checks);
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider gave no ID token');
    if (!needsUserInfo(claims) || !this.config.serverMetadata().userinfo_endpoint) return claims;
    try {
      return withUserInfo(claims, await client.fetchUserInfo(this.config, tokens.access_token, claims.sub));
    } catch (error) {
      // Only the verdict is missing, which must not keep anyone out.
      if (claims.email) return claims;
      throw error;
    }
  }

  /** A provider may hold a client to one way of sending its secret, and discovery does not say which. */
  private async exchange(query: string, checks: Checks) {
    const answer = Object.assign(new URL(this.redirectUri), { search: query });
    const { isBasic } = this.choice;
    try {
      return await client.authorizationCodeGrant(this.config, answer, checks);
    } catch (error) {
      if (!isClientRefused(error)) throw error;
      this.choice.isBasic = !isBasic;
      return client.authorizationCodeGrant(this.config, answer, checks);
    }
  }

  /** Undefined for one that this provider did not sign for us, or that has expired. */
  async readIdToken(idToken: string): Promise<JWTPayload | undefined> {
    try {
      const { payload } = await jwtVerify(idToken, this.keys, {
        audience: this.config.clientMetadata().client_id,
        requiredClaims: ['iss', 'sub', 'exp', 'nonce'],
        clockTolerance: 30,
      });
      return isIssuedBy(this.config.serverMetadata().issuer, payload) ? payload : undefined;
    } catch (error) {
      if (error instanceof errors.JOSEError && !(error instanceof errors.JWKSTimeout)) return undefined;
      throw error;
    }
  }
}

/** Providers differ in how they decode a Basic header, so the secret goes in the body first, wherever that is offered. */
function authenticationWith(secret: string | undefined, choice: Choice): client.ClientAuth {
  if (!secret) return client.None();
  return (server, ...rest) => {
    const takesPost = !choice.isBasic && server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (takesPost ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(server, ...rest);
  };
}

const isClientRefused = (error: unknown) =>
  error instanceof client.WWWAuthenticateChallengeError ||
  (error instanceof client.ResponseBodyError && /^(invalid|unauthorized)_client$/.test(error.error));
