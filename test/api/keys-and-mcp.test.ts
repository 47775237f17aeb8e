import { isDeepStrictEqual } from 'node:util';
import * as currentSdk from '@modelcontextprotocol/client';
import { Client as EarlierClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as EarlierTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { Client, publishedPage, signUp } from '../support/client';
import { toolBreaks } from '../support/compatibility';
import { releasedIn, RELEASES } from '../support/releases';
import { dump } from '../support/site';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();
const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

const newKey = (owner, access) => owner.must('POST', '/api/keys', { name: 'Laptop', access });
const withKey = ({ key }) => Object.assign(new Client(server), { token: key });

const about = { name: 'test', version: '1' };
const SDKS = {
  '2025-11-25': () => [new EarlierClient(about), EarlierTransport] as const,
  '2026-07-28': () =>
    [
      new currentSdk.Client(about, { versionNegotiation: { mode: 'auto' } }),
      currentSdk.StreamableHTTPClientTransport,
    ] as const,
};
const REVISIONS = Object.keys(SDKS);

const rpc = (key, method, params, headers = {}) =>
  withKey(key).post(
    '/mcp',
    { jsonrpc: '2.0', id: 1, method, params },
    { accept: 'application/json, text/event-stream', ...headers },
  );

async function connect({ key }, revision = '2025-11-25') {
  const [client, Transport] = SDKS[revision]();
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  const transport = new Transport(new URL(`${server.url}/mcp`), { requestInit });
  await client.connect(transport);
  clients.push(client);
  expect(transport.protocolVersion).toBe(revision);
  const call = async (name, input = {}) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  };
  return { call, tools: (await client.listTools()).tools };
}

test.each(REVISIONS)("the SDK's client for %s builds, publishes and measures a page", async (revision) => {
  const owner = await signUp(server);
  const { call } = await connect(await newKey(owner, 'write'), revision);
  await expect(call('set_published', { isPublished: true })).rejects.toThrow('Add at least one link');
  await expect(call('add_link', { title: 'x', url: 'javascript:alert(1)' })).rejects.toThrow(
    'Please enter a valid URL',
  );

  const shop = await call('add_link', { title: 'Shop', url: 'shop.example' });
  const tour = await call('add_link', { title: 'Tour', url: 'tour.example' });
  await call('update_link', { linkId: tour.id, title: 'Tour dates' });
  await call('reorder_links', { linkIds: [tour.id, shop.id] });
  await call('set_link_visibility', { linkId: shop.id, isActive: false });
  await call('add_social_link', { platform: 'github', username: 'mira' });
  await call('update_profile', { bio: 'Hello' });
  await call('set_theme', { themeId: (await call('list_themes')).themes[1].id });
  await call('set_published', { isPublished: true });

  const page = await owner.page();
  expect(page).toMatchObject({
    isPublished: true,
    bio: 'Hello',
    theme: { id: 'dark' },
    links: [{ title: 'Tour dates' }, { title: 'Shop', isActive: false }],
    socialLinks: [{ url: 'https://github.com/mira' }],
  });
  expect(await call('get_page')).toEqual(page);

  await call('delete_link', { linkId: tour.id });
  expect((await call('restore_version', { version: page.version })).links).toHaveLength(2);
  expect(await call('explain_change', { range: 'week' })).toEqual(
    await owner.must('GET', '/api/analytics/explain?range=week'),
  );
  expect((await call('get_history')).changes[0]).toMatchObject({ origin: 'key', type: 'PageRestored' });
  await new Client(server).track(page.id);
  await server.caughtUp();
  expect(await call('get_statistics', { range: 'week' })).toMatchObject({ totalViews: 1 });
});

test('every released revision still gets its handshake and its refusals, as plain JSON', async () => {
  const key = await newKey(await signUp(server), 'read');
  for (const protocolVersion of ['2024-10-07', '2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25']) {
    const { body } = await rpc(key, 'initialize', { protocolVersion, capabilities: {}, clientInfo: about });
    expect(body.result.protocolVersion).toBe(protocolVersion);
  }
  for (const params of [
    { name: 'add_link' },
    { name: 'constructor' },
    { name: 'get_history', arguments: { before: 0 } },
  ])
    expect((await rpc(key, 'tools/call', params)).body.result.isError).toBe(true);
});

test('no stream is held open, as there is nothing to announce', async () => {
  const key = await newKey(await signUp(server), 'read');
  const [method, revision] = ['subscriptions/listen', '2026-07-28'];
  const _meta = { [currentSdk.PROTOCOL_VERSION_META_KEY]: revision, [currentSdk.CLIENT_CAPABILITIES_META_KEY]: {} };
  const headers = { 'mcp-protocol-version': revision, 'mcp-method': method };
  const { body } = await rpc(key, method, { _meta, notifications: { toolsListChanged: true } }, headers);
  expect(body.error.message).toMatch(/Subscription limit/);
});

test.each(REVISIONS)('in %s, every released tool still takes what it took', async (revision) => {
  const { tools } = await connect(await newKey(await signUp(server), 'write'), revision);
  for (const release of RELEASES) expect(toolBreaks(releasedIn(release, 'mcp-tools.json'), tools)).toEqual([]);
});

test('every tool does as its hints say', async () => {
  const { owner, link } = await publishedPage(server);
  const other = await owner.addLink();
  const gone = await owner.addLink();
  await owner.must('DELETE', `/api/blocks/${gone.id}`);
  await owner.must('PATCH', '/api/page', { bio: 'Synths' });
  const { version } = await owner.page();
  const { call, tools } = await connect(await newKey(owner, 'write'), '2026-07-28');
  const inputs = {
    add_link: { title: 'Shop', url: 'shop.example' },
    add_heading: { title: 'Music' },
    add_social_link: { platform: 'github', username: 'mira' },
    update_link: { linkId: link.id, title: 'Renamed' },
    set_link_visibility: { linkId: link.id, isActive: false },
    reorder_links: { linkIds: [other.id, link.id] },
    delete_link: { linkId: other.id },
    add_block: { kind: 'text', fields: { text: 'Hello' } },
    update_block: { blockId: link.id, fields: { price: '$5', title: 'Priced' } },
    reorder_blocks: { blockIds: [other.id, link.id] },
    delete_block: { blockId: other.id },
    restore_block: { blockId: gone.id },
    set_layout: { language: 'de' },
    update_profile: { displayName: 'Renamed' },
    set_theme: { themeId: 'neon' },
    set_published: { isPublished: false },
    restore_version: { version: version - 1 },
  };
  /** Whether all that the page had is still there, ahead of anything new. */
  const keeps = (before, after) =>
    ['blocks', 'socialLinks', 'language', 'displayName', 'bio', 'theme', 'isPublished'].every((field) =>
      isDeepStrictEqual(
        Array.isArray(before[field]) ? after[field].slice(0, before[field].length) : after[field],
        before[field],
      ),
    );

  for (const { name, annotations } of tools) {
    const before = await owner.page();
    await call(name, inputs[name]);
    const once = await owner.page();
    await call(name, inputs[name]).catch(() => undefined);
    const twice = await owner.page();
    expect({ name, ...annotations }).toEqual({
      name,
      readOnlyHint: once.version === before.version,
      destructiveHint: !keeps(before, once),
      idempotentHint: twice.version === once.version,
      openWorldHint: false,
    });
    await owner.must('POST', '/api/history/restore', { version });
  }
});

test.each(REVISIONS)("in %s, a read-only key changes nothing, and no key reaches another's page", async (revision) => {
  const [{ owner }, other] = [await publishedPage(server), await publishedPage(server)];
  const [read, write] = [await newKey(owner, 'read'), await newKey(owner, 'write')];
  const reader = await connect(read, revision);
  expect(reader.tools.map(({ name }) => name)).toEqual([
    'get_page',
    'get_statistics',
    'explain_change',
    'get_history',
    'list_themes',
  ]);
  await expect(reader.call('set_published', { isPublished: false })).rejects.toThrow('not found');
  const writer = await connect(write, revision);
  await expect(writer.call('delete_link', { linkId: other.link.id })).rejects.toThrow('Link not found');
});

test('on the HTTP API, a read-only key only reads, and no key reaches the account', async () => {
  const [{ owner }, other] = [await publishedPage(server), await signUp(server)];
  const [read, write] = [await newKey(owner, 'read'), await newKey(owner, 'write')];
  expect((await withKey(read).page()).isPublished).toBe(true);
  expect((await withKey(read).patch('/api/page', { bio: 'x' })).body.code).toBe('key_read_only');
  expect((await withKey(write).patch('/api/page', { bio: 'x' })).status).toBe(200);
  for (const route of [
    'GET /api/keys',
    'POST /api/keys',
    'GET /api/account/export',
    'DELETE /api/account',
    'POST /api/auth/password',
    'POST /api/auth/logout-everywhere',
    'PATCH /api/assistant',
  ]) {
    expect([route, (await withKey(write).request(...route.split(' '))).body.code]).toEqual([route, 'sign_in_required']);
  }
  expect((await other.delete(`/api/keys/${write.id}`)).status).toBe(404);
});

test('a key is shown once, stored hashed, and dead once revoked', async () => {
  const owner = await signUp(server);
  const { key, ...listed } = await newKey(owner, 'write');
  expect(await owner.must('GET', '/api/keys')).toEqual([listed]);
  expect(await dump(server)).not.toContain(key.slice(3, -4));

  const { call } = await connect({ key });
  await owner.must('DELETE', `/api/keys/${listed.id}`);
  await expect(call('get_page')).rejects.toThrow('revoked');
  expect((await withKey({ key }).get('/api/page')).status).toBe(401);
});

test('the MCP server refuses a missing key, another origin, and an account that switched it off', async () => {
  const owner = await signUp(server);
  const key = await newKey(owner, 'read');
  expect((await new Client(server).post('/mcp', {})).status).toBe(401);
  expect((await withKey(key).post('/mcp', {}, { origin: 'https://other.example' })).status).toBe(403);

  expect((await owner.patch('/api/assistant', { requestsPerHour: 1001 })).status).toBe(400);
  await owner.must('PATCH', '/api/assistant', { capabilities: { voice_control: true } });
  expect(await owner.must('PATCH', '/api/assistant', { enabled: false })).toMatchObject({
    capabilities: { voice_control: true, bio_generation: true },
  });
  await expect(connect(key)).rejects.toThrow('MCP is not enabled');
});
