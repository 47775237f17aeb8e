import { generateKeyPairSync } from 'node:crypto';
import Provider, { errors, type KoaContextWithOIDC } from 'oidc-provider';
import { languageOf } from '@backend/platform/http/language';
import { Logger } from '@backend/platform/logger';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { MCP_PATH } from '@domain/api/keys';
import { SCREENS } from '@domain/api/screens';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { GRANT_TYPES, isOwnResource } from './client-requests';
import { CONSENT_SECONDS, SCOPE } from './connected-app';
import { ConnectedApps } from './connected-apps';
import { IDLE_DAYS, OAuthRecords } from './oauth-records';

const DAY_SECONDS = 24 * 60 * 60;
const CONSENT_COOKIE = 'linkfold_consent';
const COOKIE_OPTIONS = { httpOnly: true, sameSite: 'lax' } as const;

interface Parts {
  settings: Settings;
  secrets: Secrets;
  logger: Logger;
  records: OAuthRecords;
  apps: ConnectedApps;
}

/** oidc-provider, cut down to what MCP's authorization needs: registration, the code flow with PKCE, refresh and revocation. */
export function createProvider({ settings: { publicUrl, basePath }, secrets, logger, records, apps }: Parts): Provider {
  const resource = publicUrl + MCP_PATH;
  const off = { enabled: false };
  const provider = new Provider(publicUrl, {
    adapter: (model) => records.adapterFor(model, () => new errors.InvalidGrant('already used')),
    routes: {
      authorization: '/oauth/authorize',
      token: '/oauth/token',
      registration: '/oauth/register',
      revocation: '/oauth/revoke',
      jwks: '/.well-known/jwks.json',
    },
    responseTypes: ['code'],
    scopes: [SCOPE],
    pkce: { required: () => true },
    clientAuthMethods: ['none', 'client_secret_basic', 'client_secret_post'],
    clientDefaults: { grant_types: GRANT_TYPES, id_token_signed_response_alg: 'ES256' },
    clientBasedCORS: () => true,
    // The library insists on a key for ID tokens, though none is ever issued.
    jwks: { keys: [generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' })] },
    fetch: () => Promise.reject(new Error('Nothing is fetched for a client')),
    cookies: {
      keys: [keyedHash(secrets.credentials, 'oauth cookies')],
      names: { session: 'linkfold_oauth', interaction: CONSENT_COOKIE, resume: 'linkfold_consent_resume' },
      short: COOKIE_OPTIONS,
      long: { path: `${basePath}/oauth`, ...COOKIE_OPTIONS },
    },
    interactions: {
      url({ cookies }, { uid }) {
        // The library sets it for the screen alone. With a path for each request, several can wait in one browser.
        const path = `${basePath}/api/auth/apps/requests/${uid}`;
        cookies.set(CONSENT_COOKIE, uid, { ...COOKIE_OPTIONS, path, maxAge: CONSENT_SECONDS * 1000 });
        return `${publicUrl}${SCREENS.connectApp}?request=${uid}`;
      },
    },
    findAccount: async (_context, accountId, token) =>
      !token || (await apps.isConnected(token.grantId ?? ''))
        ? { accountId, claims: () => ({ sub: accountId }) }
        : undefined,
    expiresWithSession: () => false,
    issueRefreshToken: (_context, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    ttl: {
      AccessToken: 60 * 60,
      AuthorizationCode: 60,
      RefreshToken: IDLE_DAYS * DAY_SECONDS,
      // Its record lasts only as long as its tokens.
      Grant: 100 * 365 * DAY_SECONDS,
      Interaction: CONSENT_SECONDS,
      Session: 60,
    },
    features: {
      registration: { enabled: true, issueRegistrationAccessToken: false },
      revocation: { enabled: true, allowedPolicy: (_context, client, token) => client.clientId === token.clientId },
      resourceIndicators: {
        defaultResource: () => resource,
        useGrantedResource: () => true,
        getResourceServerInfo(_context, named) {
          if (!isOwnResource(named, publicUrl)) throw new errors.InvalidTarget(`the only resource is ${resource}`);
          return { scope: SCOPE, accessTokenFormat: 'opaque' };
        },
      },
      ...{ devInteractions: off, dPoP: off, pushedAuthorizationRequests: off, rpInitiatedLogout: off, userinfo: off },
    },
    renderError(context, { error, error_description: description = error }) {
      context.type = 'text';
      context.body = word(msg.appCannotConnect({ reason: description }), languageOf(context.req));
    },
  });
  provider.proxy = true;
  provider.use(async (context, next) => {
    await next();
    // The library always offers `openid`, which clients would then ask for and not get.
    if ((context as Partial<KoaContextWithOIDC>).oidc?.route === 'discovery')
      Object.assign(context.body as object, { scopes_supported: [SCOPE] });
  });
  return provider.on('server_error', (_context, error: unknown) => logger.warn('An OAuth request failed', error));
}
