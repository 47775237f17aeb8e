import { Client as McpClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { Client, publishedPage, signUp } from '../support/client';
import { dump } from '../support/site';
import { useServer } from '../support/use-server';

const server = useServer();
const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

const newKey = (owner, access) => owner.must('POST', '/api/keys', { name: 'Laptop', access });
const withKey = ({ key }) => Object.assign(new Client(server), { token: key });

async function connect({ key }) {
  const client = new McpClient({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), { requestInit }));
  clients.push(client);
  const call = async (name, input = {}) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  };
  return { call, tools: (await client.listTools()).tools.map(({ name }) => name) };
}

test("the SDK's client builds, publishes and measures a page", async () => {
  const owner = await signUp(server);
  const { call } = await connect(await newKey(owner, 'write'));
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
  expect((await call('get_history')).changes[0]).toMatchObject({ origin: 'key', type: 'PageRestored' });
  await new Client(server).track(page.id);
  await server.caughtUp();
  expect(await call('get_statistics', { range: 'week' })).toMatchObject({ totalViews: 1 });
});

test("a read-only key changes nothing, and no key reaches the account or another's page", async () => {
  const [{ owner }, other] = [await publishedPage(server), await publishedPage(server)];
  const [read, write] = [await newKey(owner, 'read'), await newKey(owner, 'write')];
  const reader = await connect(read);
  expect(reader.tools).toEqual(['get_page', 'get_statistics', 'get_history', 'list_themes']);
  await expect(reader.call('set_published', { isPublished: false })).rejects.toThrow('not found');
  await expect((await connect(write)).call('delete_link', { linkId: other.link.id })).rejects.toThrow('Link not found');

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
  expect((await other.owner.delete(`/api/keys/${write.id}`)).status).toBe(404);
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
