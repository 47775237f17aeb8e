import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { Client, newAccount, publishedPage } from '../support/client';
import { useServer } from '../support/use-server';

const server = useServer();
let owner, link, pageId, operations;

beforeAll(async () => {
  ({ owner, link, pageId } = await publishedPage(server));
  const { paths, components } = await owner.must('GET', '/api/docs-json');
  const fieldsOf = ({ requestBody }) => {
    const name = requestBody?.content['application/json']?.schema.$ref.split('/').at(-1);
    return name && Object.keys(components.schemas[name].properties);
  };
  // From the OpenAPI document, so that a new route is covered without being listed here.
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path: path.replace('{id}', link.id),
      fields: fieldsOf(operation),
    })),
  );
});

const expectClearRefusal = ({ status, body }, expected, message) =>
  expect({ status, body }).toEqual({
    status: expected,
    body: { statusCode: expected, code: expect.stringMatching(/^[a-z_]+$/), message: expect.stringMatching(message) },
  });

test('every route needs a token, but for the few that are meant to be open', async () => {
  const open = [];
  for (const { method, path } of operations) {
    if ((await new Client(server).request(method, path)).status !== 401) open.push(path);
  }
  expect(open.sort()).toEqual([
    ...['confirm', 'correct-email', 'login', 'logout', 'recover', 'register', 'resend', 'reset', 'resume'].map(
      (name) => `/api/auth/${name}`,
    ),
    '/api/site',
    '/api/site/totals',
    '/api/track',
    '/health',
  ]);
});

test('every route with a body refuses one that is broken, oversized or not an object', async () => {
  const withBodies = operations.filter(({ fields }) => fields);
  expect(withBodies.length).toBeGreaterThan(12);
  for (const { method, path } of withBodies) {
    const send = (body, headers = {}) => owner.request(method, path, body, headers);
    expectClearRefusal(await send('{"title": '), 400, /not valid JSON/);
    expectClearRefusal(await send('{"__proto__": {"isVerified": true}}'), 400, /not valid JSON/);
    for (const body of ['', '[]', 'null', '7', '['.repeat(2000) + ']'.repeat(2000)]) {
      expectClearRefusal(await send(body), 400, /must be a JSON object/);
    }
    expectClearRefusal(await send('a=1', { 'content-type': 'text/plain' }), 415, /as JSON/);
    expectClearRefusal(await send({ text: 'x'.repeat(70_000) }), 413, path === '/api/track' ? /4 KB/ : /64 KB/);
  }
});

test('no value in any field gives a 500', async () => {
  const odd = [null, true, -1, 1e308, '', '\u0000', '\ud800', 'constructor', [], [[]], { $gt: '' }, { toString: 1 }];
  const values = [...odd, ...fc.sample(fc.jsonValue({ maxDepth: 2 }), 4)];
  const good = {
    ...newAccount(),
    id: randomUUID(),
    pageId,
    type: 'view',
    title: 'T',
    url: 'a.example',
    platform: 'github',
  };

  for (const { method, path, fields = [] } of operations) {
    const valid = Object.fromEntries(fields.filter((field) => field in good).map((field) => [field, good[field]]));
    if (path.startsWith('/api/links')) delete valid.type;
    for (const field of fields.length > 0 ? [...fields, 'constructor'] : []) {
      for (const value of values) {
        const { status } = await owner.request(method, path, { ...valid, [field]: value });
        expect({ path, field, value, isAnswered: status < 500 }).toMatchObject({ isAnswered: true });
      }
    }
  }
});

test.each([
  ['/api/auth/login', { email: { $ne: null }, password: { $ne: null } }, /must be text/],
  ['/api/links', { title: { text: 'x' }, url: 'a.example' }, /^title must be text$/],
  ['/api/links', { url: 'a.example' }, /^Title is required$/],
  ['/api/links', { title: 'x', url: 'a.example', isActive: 'yes' }, /^isActive must be true or false$/],
  ['/api/links', { title: 'x', url: 'a.example', descripton: 'x' }, /no field named descripton/],
  ['/api/links', { title: 'x', url: 'JavaScript:alert(1)' }, /can start with http, https, mailto, tel or sms/],
  ['/api/social-links', { platform: 'website', username: 'javascript:alert(1)' }, /valid URL/],
  ['/api/social-links', { platform: 'github' }, /^Platform and username are required\.$/],
  ['/api/track', { id: 'one', pageId: 'x', type: 'view' }, /id must be a UUID/],
])('%s refuses %j and names the cause', async (path, body, message) => {
  expectClearRefusal(await owner.post(path, body), 400, message);
});

test('unknown and malformed addresses get a 4xx', async () => {
  expectClearRefusal(await owner.get('/api/nothing'), 404, /no such route/);
  expectClearRefusal(await owner.post('/api/nothing', {}), 404, /Cannot POST/);
  expectClearRefusal(await owner.get('/u/%E0%A4%A'), 400, /not valid/);
  for (const path of [
    '/u/%00',
    `/u/${'x'.repeat(500)}`,
    '/assets/none.js',
    '/assets/..%2fapp.html',
    '/assets/%00',
    '/nowhere',
  ]) {
    expect([path, Math.floor((await owner.get(path)).status / 100)]).toEqual([path, 4]);
  }
});

test('the API documentation is served, with summaries and schemas', async () => {
  expect((await owner.get('/api/docs')).body).toContain('swagger-ui');
  expect((await owner.get('/api/docs/swagger-ui-bundle.js')).status).toBe(200);
  const { paths, components } = await owner.must('GET', '/api/docs-json');
  expect(paths['/api/links'].post.summary).toMatch(/Add a link/);
  expect(components.schemas.AddLinkRequest.required).toEqual(['title']);
  expect(components.schemas.PageBody.properties.links.items.$ref).toMatch(/LinkBody$/);
});
