import * as currentSdk from '@modelcontextprotocol/client';
import { createHash } from 'node:crypto';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client as EarlierClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as EarlierTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { Client, signUp } from '../support/client';
import { browse } from '../support/sign-in-site';
import { dump } from '../support/site';
import { addPage, joinAs, outcomeOf } from '../support/team';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();
const CALLBACK = 'https://assistant.example/callback';
const VERIFIER = 'v'.repeat(43);

/** Opens an app's address in the member's browser, as far as the consent screen. Gives the route of its request. */
async function reachConsent({ cookies }, url) {
  const screen = await browse(String(url), (next) => next.includes('/connect?'), { cookies });
  return `/api/auth/apps/requests/${screen.searchParams.get('request')}`;
}

async function consent(member, url, choice = { pageId: member.user.pageId, access: 'read' }) {
  const request = await reachConsent(member, url);
  const next = await member.must('POST', `${request}/${choice ? 'allow' : 'deny'}`, choice ?? undefined);
  return (await browse(next.url, (each) => !each.startsWith(server.url), member)).searchParams;
}

const register = (fields = {}) =>
  new Client(server).post('/oauth/register', {
    client_name: 'Assistant',
    redirect_uris: [CALLBACK],
    token_endpoint_auth_method: 'none',
    ...fields,
  });

const authorizeUrl = (client_id, fields = {}) =>
  `${server.url}/oauth/authorize?${new URLSearchParams({
    ...{ client_id, redirect_uri: CALLBACK, response_type: 'code', state: 'st8', code_challenge_method: 'S256' },
    code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    ...fields,
  })}`;

const form = (path, fields) =>
  new Client(server).post(`/oauth/${path}`, String(new URLSearchParams(fields)), {
    'content-type': 'application/x-www-form-urlencoded',
  });
const exchange = (client_id, code, fields = {}) =>
  form('token', {
    grant_type: 'authorization_code',
    client_id,
    code,
    code_verifier: VERIFIER,
    redirect_uri: CALLBACK,
    ...fields,
  });
const refresh = ({ client_id, refresh_token }) =>
  form('token', { grant_type: 'refresh_token', client_id, refresh_token });
const callWith = async ({ access_token }) =>
  (
    await new Client(server).post(
      '/mcp',
      { jsonrpc: '2.0', id: 1, method: 'tools/list' },
      { authorization: `Bearer ${access_token}`, accept: 'application/json, text/event-stream' },
    )
  ).status;

async function connected(member, choice = undefined) {
  const { client_id } = (await register()).body;
  const code = (await consent(member, authorizeUrl(client_id), choice)).get('code');
  return { client_id, code, ...(await exchange(client_id, code)).body };
}

test.each([
  ['the earlier SDK', EarlierClient, EarlierTransport, UnauthorizedError, 'read', 'client_secret_post'],
  [
    'the current SDK',
    currentSdk.Client,
    currentSdk.StreamableHTTPClientTransport,
    currentSdk.UnauthorizedError,
    'write',
    'none',
  ],
])(
  '%s connects from the address alone, refreshes, and is cut off when revoked',
  async (_name, Sdk, Transport, Unauthorized, access, method) => {
    const owner = await signUp(server);
    const page = await addPage(owner);
    const kept = { client: undefined, tokens: undefined, verifier: undefined, url: undefined, discovery: undefined };
    const authProvider = {
      redirectUrl: CALLBACK,
      clientMetadata: {
        client_name: 'Assistant',
        redirect_uris: [CALLBACK],
        grant_types: ['authorization_code', 'refresh_token'],
        token_endpoint_auth_method: method,
      },
      clientInformation: () => kept.client,
      saveClientInformation: (client) => void (kept.client = client),
      tokens: () => kept.tokens,
      saveTokens: (tokens) => void (kept.tokens = tokens),
      invalidateCredentials: () => void (kept.tokens = undefined),
      codeVerifier: () => kept.verifier,
      saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
      discoveryState: () => kept.discovery,
      saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
      redirectToAuthorization: (url) => void (kept.url = url),
    };
    const transport = () => new Transport(new URL(`${server.url}/mcp`), { authProvider });
    const first = transport();
    await expect(new Sdk({ name: 'test', version: '1' }).connect(first)).rejects.toThrow(Unauthorized);
    const answer = await consent(owner, kept.url, { pageId: page.pageId, access });
    await first.finishAuth(answer.get('code'), answer.get('iss'));

    const client = new Sdk({ name: 'test', version: '1' });
    await client.connect(transport());
    const getPage = () => client.callTool({ name: 'get_page', arguments: {} });
    expect((await getPage()).structuredContent.username).toBe(page.username);
    expect((await client.listTools()).tools.some(({ name }) => name === 'add_link')).toBe(access === 'write');

    const before = kept.tokens;
    const stored = await dump(server);
    expect(
      [before.access_token, before.refresh_token, kept.client.client_secret].filter(
        (secret) => secret && stored.includes(secret),
      ),
    ).toEqual([]);
    const _id = createHash('sha256').update(`AccessToken ${before.access_token}`).digest('base64url');
    await server.withDatabase((db) =>
      db.collection('oauthRecords').updateOne({ _id }, { $set: { expiresAt: new Date(0) } }),
    );
    expect((await getPage()).isError).toBeFalsy();
    expect(kept.tokens.refresh_token).not.toBe(before.refresh_token);

    const apps = await owner.must('GET', '/api/auth/apps');
    expect(apps).toMatchObject([
      {
        appName: 'Assistant',
        returnsTo: 'assistant.example',
        pageId: page.pageId,
        access,
        lastUsedAt: expect.any(String),
      },
    ]);
    expect(await outcomeOf((await signUp(server)).delete(`/api/auth/apps/${apps[0].id}`))).toBe('404 app_not_found');
    await owner.must('DELETE', `/api/auth/apps/${apps[0].id}`);
    await expect(getPage()).rejects.toThrow(Unauthorized);
    await client.close();
  },
);

test('a code needs its own client and verifier, and using a code or refresh token again disconnects the app', async () => {
  const owner = await signUp(server);
  const [{ client_id }, other] = [(await register()).body, (await register()).body];
  const code = (await consent(owner, authorizeUrl(client_id))).get('code');
  for (const wrong of [
    { code_verifier: 'w'.repeat(43) },
    { client_id: other.client_id },
    { redirect_uri: `${CALLBACK}2` },
  ])
    expect((await exchange(client_id, code, wrong)).body.error).toBe('invalid_grant');

  const [first, second, third] = [await connected(owner), await connected(owner), await connected(owner)];
  expect((await refresh({ ...first, client_id })).body.error).toBe('invalid_grant');
  const renewed = (await refresh(first)).body;
  expect(await Promise.all([renewed, second, third].map(callWith))).toEqual([200, 200, 200]);
  expect((await new Client(server).get('/api/page', { authorization: `Bearer ${renewed.access_token}` })).status).toBe(
    401,
  );
  expect(await callWith({ access_token: renewed.refresh_token })).toBe(401);
  expect([(await refresh(first)).body.error, (await exchange(second.client_id, second.code)).body.error]).toEqual([
    'invalid_grant',
    'invalid_grant',
  ]);
  expect((await form('revoke', { client_id: third.client_id, token: third.refresh_token })).status).toBe(200);
  expect(await Promise.all([renewed, second, third].map(callWith))).toEqual([401, 401, 401]);
});

test('an app gets no more than its member has, and goes when they do', async () => {
  const owner = await signUp(server);
  const [analyst, stranger] = [await joinAs(owner, 'analyst'), await signUp(server)];
  const { pageId } = owner.user;
  const url = authorizeUrl((await register()).body.client_id);
  const allow = async (member, request) => outcomeOf(member.post(`${request}/allow`, { pageId, access: 'write' }));
  expect(await allow(analyst, await reachConsent(analyst, url))).toBe('403 role_forbids');
  const strangers = await reachConsent(stranger, url);
  expect([await allow(stranger, strangers), await allow(owner, strangers)]).toEqual([
    '404 page_not_found',
    '404 request_expired',
  ]);
  expect(Object.fromEntries(await consent(owner, url, null))).toMatchObject({ error: 'access_denied', state: 'st8' });

  const app = await connected(analyst);
  expect(await callWith(app)).toBe(200);
  await owner.must('DELETE', `/api/page/members/${analyst.user.id}`);
  expect([await callWith(app), (await refresh(app)).body.error]).toEqual([401, 'invalid_grant']);
});

test('a client is sent back only to its own safe address, with PKCE, for this server', async () => {
  const statusFor = async (uri) => (await register({ redirect_uris: [uri], scope: 'openid anything' })).status;
  const uris = ['http://localhost:8123/cb', 'cursor://app/oauth', 'http://assistant.example/cb', 'javascript:alert(1)'];
  expect(await Promise.all(uris.map(statusFor))).toEqual([201, 201, 400, 400]);
  const { client_id } = (await register()).body;
  const errorFor = async (fields) =>
    (await browse(authorizeUrl(client_id, fields), (next) => !next.startsWith(server.url))).searchParams.get('error');
  expect(await errorFor({ code_challenge: '', code_challenge_method: '' })).toBe('invalid_request');
  expect(await errorFor({ resource: 'https://other.example/mcp' })).toBe('invalid_target');
  await expect(errorFor({ redirect_uri: 'https://other.example/' })).rejects.toThrow(
    /^400: This app cannot be connected: redirect_uri/,
  );
  const metadata = await new Client(server).get('/.well-known/oauth-authorization-server', {
    'x-forwarded-host': 'other.example',
  });
  expect(metadata.body).toMatchObject({
    issuer: server.url,
    token_endpoint: `${server.url}/oauth/token`,
    code_challenge_methods_supported: ['S256'],
  });
});
