import { createHash } from 'node:crypto';
import * as currentSdk from '@modelcontextprotocol/client';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client as EarlierClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as EarlierTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import fc from 'fast-check';
import { Client, signUp } from '../support/client';
import { browse } from '../support/sign-in-site';
import { dump } from '../support/site';
import { tokenIn } from '../support/smtp';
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
const refresh = ({ client_id, refresh_token }, fields = {}) =>
  form('token', { grant_type: 'refresh_token', client_id, refresh_token, ...fields });
const changeRecord = (name, update) =>
  server.withDatabase((db) =>
    db.collection('oauthRecords').updateOne({ _id: createHash('sha256').update(name).digest('base64url') }, update),
  );
/** As if the token had first been used that much earlier. */
const age = ({ refresh_token }, seconds) =>
  changeRecord(`RefreshToken ${refresh_token}`, { $inc: { consumed: -seconds } });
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
    await changeRecord(`AccessToken ${before.access_token}`, { $set: { expiresAt: new Date(0) } });
    const results = await Promise.all([getPage(), getPage(), getPage()]);
    expect([...results, await getPage()].filter(({ isError }) => isError)).toEqual([]);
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

test('a code needs its own client and verifier, and using a code or an old refresh token again disconnects the app', async () => {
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
  await age(first, 76);
  expect(await callWith((await refresh(first)).body)).toBe(200);
  await age(first, 45);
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

test('a reset link counts the apps that it disconnects', async () => {
  const owner = await signUp(server);
  const app = await connected(owner);
  const token = tokenIn((await server.run('user', 'reset-link', owner.user.email)).stdout);
  expect((await owner.must('POST', '/api/auth/check-link', { kind: 'reset', token })).keyCount).toBe(1);
  await owner.must('POST', '/api/auth/reset', { token, password: 'another one' });
  expect(await callWith(app)).toBe(401);
});

test('two apps can wait for consent in one browser', async () => {
  const owner = await signUp(server);
  // The client's own cookies have no paths.
  const jar = new Map();
  const cookiesFor = (url) => ({
    cookie: [...jar.values()].flatMap(({ pair, path }) => (url.startsWith(path) ? pair : [])).join('; '),
  });
  async function ask() {
    const { headers } = await fetch(authorizeUrl((await register()).body.client_id), { redirect: 'manual' });
    for (const cookie of headers.getSetCookie()) {
      const [, pair, name, path] = /^(([^=]+)=[^;]*).*; path=([^;]+)/.exec(cookie);
      jar.set(`${name} ${path}`, { pair, path });
    }
    return `/api/auth/apps/requests/${new URL(headers.get('location')).searchParams.get('request')}/allow`;
  }
  for (const allow of [await ask(), await ask()]) {
    const answer = await owner.post(allow, { pageId: owner.user.pageId, access: 'read' }, cookiesFor(allow));
    expect(answer.status).toBe(200);
    const { pathname } = new URL(answer.body.url);
    expect((await owner.get(pathname, cookiesFor(pathname))).headers.get('location')).toContain(`${CALLBACK}?code=`);
  }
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
    scopes_supported: ['mcp'],
  });
});

test('what clients really send is accepted: empty fields, scopes of their own, and the origin as the resource', async () => {
  const owner = await signUp(server);
  const { client_id } = (
    await register({
      ...{ contacts: null, client_uri: '', logo_uri: null, jwks: null, response_types: null, software_id: 7 },
      grant_types: ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'],
    })
  ).body;
  const scope = 'openid offline_access mcp';
  const openId = { nonce: 'n', max_age: '0', acr_values: 'a', claims: '{}', claims_locales: 'en', id_token_hint: 'h' };
  const url = authorizeUrl(client_id, { scope, ...openId, resource: `${server.url}/` });
  const code = (await consent(owner, url)).get('code');
  let tokens = (await exchange(client_id, code, { resource: `${server.url}/mcp` })).body;
  for (const path of ['', '/', '/mcp/', '/mcp?v=2']) {
    tokens = (await refresh({ client_id, ...tokens }, { scope, resource: server.url + path })).body;
    expect([tokens.scope, await callWith(tokens)]).toEqual(['mcp', 200]);
  }
  const foreign = await refresh({ client_id, ...tokens }, { resource: `${server.url}.example/mcp` });
  expect(foreign.body.error).toBe('invalid_target');
});

test('odd and deeply nested JSON is refused, and never a failure of the server', async () => {
  const owner = await signUp(server);
  const app = await connected(owner, { pageId: owner.user.pageId, access: 'write' });
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const post = (path, json) =>
    new Client(server).post(path, json, {
      ...headers,
      ...(path === '/mcp' && { authorization: `Bearer ${app.access_token}` }),
    });
  const deep = '['.repeat(20_000) + ']'.repeat(20_000);
  const odd = ['{"toString":1}', '[{"toString":1}]', '[[]]', '7', 'true', '["\\u0000"]', deep];

  for (const json of [...odd, 'null', '{', ''])
    expect(await post('/oauth/register', json)).toMatchObject({ status: 400, body: { error: expect.any(String) } });
  for (const field of ['redirect_uris', 'client_name', 'grant_types', 'response_types', 'token_endpoint_auth_method'])
    for (const json of odd) {
      const { status } = await post('/oauth/register', `{"redirect_uris":["${CALLBACK}"],"${field}":${json}}`);
      expect([field, json.slice(0, 20), status]).toEqual([field, json.slice(0, 20), 400]);
    }

  const calls = odd.flatMap((json) => [
    json,
    `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":${json},"capabilities":${json}}}`,
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":${json},"_meta":${json}}}`,
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"add_block","arguments":{"kind":"text","text":${json}}}}`,
  ]);
  for (const json of calls) {
    const { status, body } = await post('/mcp', json);
    expect([json.slice(0, 150), status < 500, JSON.stringify(body)]).toEqual([
      json.slice(0, 150),
      true,
      expect.stringMatching(/^(?!.*unexpected error).*("error"|"isError":true|invalid_json)/),
    ]);
  }
});

test('odd parameters of the other routes are refused likewise', async () => {
  const { client_id } = (await register()).body;
  const names = `client_id redirect_uri resource state prompt max_age response_mode response_type id_token_hint request
    request_uri claims code code_verifier code_challenge grant_type refresh_token token token_type_hint client_secret`;
  const values = ['', '\0', '%', '{"toString":1}', 'a.b.c', '-1', 'none', 'constructor', 'http://[', 'é'.repeat(600)];
  const changes = fc.array(fc.tuple(fc.constantFrom(...names.split(/\s+/)), fc.constantFrom(...values)), {
    minLength: 1,
    maxLength: 2,
  });
  await fc.assert(
    fc.asyncProperty(changes.map(Object.fromEntries), async (fields) => {
      const answers = await Promise.all([
        fetch(authorizeUrl(client_id, fields), { redirect: 'manual' }),
        exchange(client_id, 'code', fields),
        refresh({ client_id, refresh_token: 'token' }, fields),
        form('revoke', { client_id, token: 'token', ...fields }),
      ]);
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
      expect(answers[0].headers.get('location') ?? '').not.toContain('server_error');
    }),
    { numRuns: 10 },
  );
});
