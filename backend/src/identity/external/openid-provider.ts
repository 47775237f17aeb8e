import * as client from 'openid-client';
import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify } from 'jose';
import type { SsoSettings } from '../../platform/sign-in-settings';

const TIMEOUT_SECONDS = 10;

/** What ties a provider's answer to our request. */
export interface Checks {
  pkceCodeVerifier: string;
  expectedState: string;
  expectedNonce: string;
}

/** One OpenID Connect provider. This file is loaded only once one is used. */
export class OpenIdProvider {
  private readonly keys: ReturnType<typeof createRemoteJWKSet>;

  private constructor(
    private readonly config: client.Configuration,
    private readonly redirectUri: string,
  ) {
    this.keys = createRemoteJWKSet(new URL(config.serverMetadata().jwks_uri ?? ''));
  }

  static async discover({ issuer, clientId, clientSecret }: SsoSettings, redirectUri: string): Promise<OpenIdProvider> {
    // The settings allow plain http only on this machine.
    const execute = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
    const config = await client.discovery(new URL(issuer), clientId, undefined, authenticationWith(clientSecret), {
      execute,
      timeout: TIMEOUT_SECONDS,
    });
    client.enableNonRepudiationChecks(config);
    return new OpenIdProvider(config, redirectUri);
  }

  async begin(extra: Record<string, string>): Promise<{ url: string; checks: Checks }> {
    const checks = {
      pkceCodeVerifier: client.randomPKCECodeVerifier(),
      expectedState: client.randomState(),
      expectedNonce: client.randomNonce(),
    };
    const url = client.buildAuthorizationUrl(this.config, {
      ...extra,
      redirect_uri: this.redirectUri,
      scope: 'openid email profile',
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks };
  }

  /** Many providers give the address and name only from their UserInfo endpoint. */
  async finish(query: string, checks: Checks): Promise<JWTPayload> {
    const tokens = await client.authorizationCodeGrant(
      this.config,
      Object.assign(new URL(this.redirectUri), { search: query }),
      checks,
    );
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider gave no ID token');
    if (claims.email || !this.config.serverMetadata().userinfo_endpoint) return claims;
    return { ...(await client.fetchUserInfo(this.config, tokens.access_token, claims.sub)), ...claims };
  }

  /** Undefined for one that this provider did not sign for us, or that has expired. */
  async readIdToken(idToken: string): Promise<JWTPayload | undefined> {
    const expected = { issuer: this.config.serverMetadata().issuer, audience: this.config.clientMetadata().client_id };
    try {
      return (
        await jwtVerify(idToken, this.keys, {
          ...expected,
          requiredClaims: ['sub', 'exp', 'nonce'],
          clockTolerance: 30,
        })
      ).payload;
    } catch (error) {
      if (error instanceof errors.JOSEError && !(error instanceof errors.JWKSTimeout)) return undefined;
      throw error;
    }
  }
}

/** Providers differ in how they decode a Basic header, so the secret goes in the body wherever that is offered. */
function authenticationWith(secret?: string): client.ClientAuth {
  if (!secret) return client.None();
  return (server, ...rest) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (takesPost ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(server, ...rest);
  };
}
