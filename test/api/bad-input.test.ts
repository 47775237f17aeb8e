import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { FESTIVAL, startPromotion, workspaceOf } from '../support/agency';
import { Client, newAccount, publishedPage } from '../support/client';
import { inlined } from '../support/compatibility';
import { casesOf } from '../support/full';
import { useServer } from '../support/use-server';

const server = useServer();
let owner, pageId, operations;

beforeAll(async () => {
  let link;
  ({ owner, link, pageId } = await publishedPage(server));
  await server.run('user', 'operator', owner.user.email);
  const socialLink = await owner.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
  const workspace = await workspaceOf(owner, [pageId]);
  const promotion = await startPromotion(owner, [pageId], { startAt: '2100-01-01' });
  const { paths } = inlined(await owner.must('GET', '/api/docs-json'));
  // A block's fields depend on its kind, and domain/blocks/block.test.ts tries them.
  const bodyOf = ({ requestBody }) =>
    [requestBody?.content['application/json']?.schema].find((schema) => schema?.properties);
  // From the OpenAPI document, so that a new route is covered without being listed here.
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path: path
        .replace('/pages/{id}', `/pages/${pageId}`)
        .replace('/workspaces/{id}', `/workspaces/${workspace.id}`)
        .replace('/promotions/{id}', `/promotions/${promotion.id}`)
        .replace('{id}', path.includes('social') ? socialLink.id : link.id),
      mayOmitBody: operation.requestBody?.required === false,
      body: bodyOf(operation),
      query: operation.parameters.filter((parameter) => parameter.in === 'query'),
      success: Number(Object.keys(operation.responses)[0]),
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
    '/api/analytics/shares/open',
    ...`captcha challenge check-link confirm correct-email finish-sign-up id-token join login logout methods nonce otp
      passkeys/login passkeys/login-options recover register resend reset resume sso sso/finish verify web3 web3/message`
      .split(/\s+/)
      .map((name) => `/api/auth/${name}`),
    '/api/checkout',
    '/api/directory',
    '/api/domains/allowed',
    '/api/invitations/check',
    '/api/messages',
    '/api/promotions/open',
    '/api/reports',
    '/api/site',
    '/api/site/logo',
    '/api/site/texts',
    '/api/site/totals',
    '/api/subscribe',
    '/api/track',
    '/api/unlock',
    '/health',
  ]);
});

test('every route with a body refuses one that is broken, oversized or not an object', async () => {
  const withBodies = operations.filter(({ body }) => body);
  expect(withBodies.length).toBeGreaterThan(12);
  for (const { method, path, mayOmitBody } of withBodies) {
    const send = (body, headers = {}) => owner.request(method, path, body, headers);
    expectClearRefusal(await send('{"title": '), 400, /not valid JSON/);
    expectClearRefusal(await send('{"__proto__": {"isVerified": true}}'), 400, /not valid JSON/);
    expectClearRefusal(await send('['.repeat(2000) + ']'.repeat(2000)), 400, /64 levels deep/);
    for (const body of [...(mayOmitBody ? [] : ['']), '[]', 'null', '7']) {
      expectClearRefusal(await send(body), 400, /must be a JSON object/);
    }
    expectClearRefusal(await send('a=1', { 'content-type': 'text/plain' }), 415, /as JSON/);
    const kilobytes =
      {
        '/api/track': 4,
        '/api/subscribe': 16,
        '/api/checkout': 16,
        '/api/unlock': 16,
        '/api/reports': 32,
        '/api/admin/texts': 768,
      }[path] ??
      (/^\/api\/promotions(?!.*open)/.test(path)
        ? 768
        : /^\/api\/(messages$|mailings(?!.*send))/.test(path)
          ? 128
          : 64);
    expectClearRefusal(await send({ text: 'x'.repeat(1024 * kilobytes) }), 413, new RegExp(` ${kilobytes} KB`));
  }
});

/** What messages call a field, where that is not its name. */
const LABELS = {
  seoTitle: 'search title',
  seoDescription: 'search description',
  newEmail: 'email',
  to: 'date',
  legalLine: 'name and address',
  fallbackUrl: 'URL',
  ...Object.fromEntries(['utmSource', 'utmMedium', 'utmCampaign'].map((name) => [name, 'campaign parameter'])),
  consent: 'how they agreed',
};

/** The only refusals of a well-typed value, besides a 400 that names its field. */
const REFUSALS: [fields: RegExp, status: number, message: RegExp][] = [
  [/^(pictureId|thumbnailId|headerPictureId)$/, 404, /picture is not among your uploads/],
  [/^(pageId|copyFrom|preview)$/, 404, /^Profile not found$/],
  [/^id$/, 400, /^Theme not found$/],
  [/^id$/, 409, /already has that id/],
  [/^ids$/, 409, /^The proposed order has just changed/],
  [/^username$/, 409, /already taken/],
  [/^(settings|customSettings|expected|sso|web3)$/, 400, /^There is no field named/],
  [/^provider$/, 404, /no such sign-in provider/],
  [/^token$/, 400, /^This link has expired/],
];

/** What a well-formed request may get, as mail and lookups are off here, and tokens, passwords and ids are made up. */
const USUAL_REFUSALS =
  /^(400 This (link|attempt) has expired|40[13] That code is wrong|403 That code is not right|400 Type the page's username|401 Incorrect email|403 Your current password|403 This site does not look|400 Please (enter a host name|use a restricted key)|404 |409 )/;

/** A visitor's report is kept whatever its details hold, and a browser's guess at a time zone never stops a sign-up. */
const isLenient = (path, field) =>
  (path === '/api/track' && !['id', 'pageId', 'type'].includes(field)) ||
  (/\/(register|pages)$/.test(path) && field === 'timeZone');

/** Not read here, as the captcha is off, sign-ups are open, no phone signs up, and the operator's action is a block. */
const isUnread = (path, field) =>
  (path === '/api/auth/register' && ['captchaToken', 'code', 'invitation'].includes(field)) ||
  (path.endsWith('/actions') && ['host', 'email'].includes(field));

/** Fields that are optional only because another may stand in for them. */
const ALSO_NEEDED: [RegExp, string[]][] = [
  [/^\/api\/links$/, ['url']],
  [/^\/api\/pages\/|^\/api\/account$|\/reauthenticate$/, ['password']],
  [/\/auth\/password$/, ['currentPassword']],
  [/\/(login|register)$(?<!passkeys\/login)/, ['email', 'password']],
  [/\/(otp|identities\/code|sso|authorize)$/, ['email']],
  [/\/auth\/(verify|identities)$/, ['email', 'code']],
];

function validValue(path, field, { enum: choices, type }) {
  const byName = {
    ...newAccount(),
    // Wrong, so that the account outlives the test.
    password: 'another horse',
    newEmail: 'new@example.com',
    id: path.includes('theme') ? 'dark' : randomUUID(),
    pageId,
    pageIds: [pageId],
    blocks: [FESTIVAL],
    pictureId: null,
    url: 'a.example',
    platform: 'github',
    aspect: 'title',
    b: 'Other',
    slug: randomUUID(),
    events: ['page.changed'],
    day: '2025-03-31',
    chain: 'solana',
    language: 'en',
    action: 'block',
    ...(path === '/api/track' && { type: 'view' }),
  };
  if (field in byName) return byName[field];
  return choices?.[0] ?? { string: 'text', number: 1, integer: 1, boolean: true, array: [], object: {} }[type];
}

function fits(
  value,
  { type, nullable = false, enum: choices, minimum = -Infinity, maximum = Infinity, anyOf = undefined },
) {
  if (value === null) return nullable;
  if (anyOf) return anyOf.some((schema) => fits(value, schema));
  if ((Array.isArray(value) ? 'array' : typeof value) !== type.replace('integer', 'number')) return false;
  return choices?.includes(value) ?? (typeof value !== 'number' || (value >= minimum && value <= maximum));
}

function names({ status, body }, field) {
  const words = LABELS[field] ?? field.replace(/[A-Z]/g, ' ?$&');
  return status === 400 && new RegExp(`\\b(${field}|${words})\\b`, 'i').test(body.message);
}

// All routes in one test would be thousands of requests in turn, which outlasts its time on a busy machine.
const PARTS = [1, 2, 3, 4, 5, 6];

function routesWithBodies(part) {
  const all = operations.filter(({ body }) => body);
  return all.filter((_, index) => PARTS[Math.floor((index * PARTS.length) / all.length)] === part);
}

test.each(PARTS)(
  'a wrong value gets a 400 naming its field; an odd one, that or a stated answer (%i)',
  async (part) => {
    const UNSHOWABLE = ['\u0000', '\ud800'];
    const odd = [null, true, -1, 1e308, '', ...UNSHOWABLE, 'constructor', [], [[]], { $gt: '' }, { toString: 1 }];
    const values = [...odd, ...fc.sample(fc.jsonValue({ maxDepth: 2 }), 2)];
    const wrong = [];
    let turn = 0;

    for (const { method, path, body: schema, success } of routesWithBodies(part)) {
      const needed = [...(schema.required ?? []), ...(ALSO_NEEDED.find(([paths]) => paths.test(path))?.[1] ?? [])];
      const send = async (fields) => {
        if (path === '/api/draft/publish') await owner.must('POST', '/api/draft');
        const valid = needed.map((field) => [field, validValue(path, field, schema.properties[field])]);
        return owner.request(method, path, { ...Object.fromEntries(valid), ...fields });
      };
      const usual = await send({});
      const outcome = `${usual.status} ${usual.body?.message}`;
      if (usual.status !== success && !USUAL_REFUSALS.test(outcome)) wrong.push(`${method} ${path}: ${outcome}`);
      if (!['/api/track', '/api/subscribe', '/api/messages', '/api/checkout', '/api/unlock'].includes(path))
        expectClearRefusal(await send({ constructor: 1 }), 400, /no field named constructor/);

      for (const [field, rules] of Object.entries<Parameters<typeof fits>[1]>(schema.properties)) {
        // Outside the full run, each field gets every third value, and the next field the ones after those.
        turn++;
        for (const value of casesOf(
          values,
          values.filter((_, index) => (index + turn) % 3 === 0),
        )) {
          const answer = await send({ [field]: value });
          const { status, body } = answer;
          const isMissing =
            (value === null || value === '') && status === 400 && body.message === 'Please fill in all fields';
          const mayPass = isLenient(path, field) || isUnread(path, field) || !UNSHOWABLE.includes(value as string);
          const isStated =
            (status === success && mayPass) ||
            (status >= 400 && status === usual.status && body.message === usual.body.message) ||
            REFUSALS.some(
              ([fields, expected, message]) => fields.test(field) && status === expected && message.test(body.message),
            );
          const isWellTyped = fits(value, rules) || (value === null && isLenient(path, field));
          if (!names(answer, field) && !isMissing && !(isWellTyped && isStated))
            wrong.push(`${method} ${path} ${field}=${JSON.stringify(value)}: ${status} ${body.message}`);
        }
      }
    }
    expect(wrong).toEqual([]);
  },
);

test('a wrong value in any query gets a 400 that names the parameter', async () => {
  const wrong = [];
  for (const { method, path, query } of operations) {
    const valid = query
      .filter(({ required }) => required)
      .map(({ name, schema }) => [name, validValue(path, name, schema)]);
    for (const { name } of query) {
      // Any text can be searched for or asked about, and any printable text can be the name of a row, or a consent.
      const isFreeText = ['referrer', 'campaign', 'medium', 'content', 'browser', 'system', 'consent'].includes(name);
      const odd = ['search', 'domain'].includes(name)
        ? []
        : [[''], ['\u0000'], ...(isFreeText ? [] : [['{"$gt":""}']])];
      for (const values of [...odd, ['a', 'b']]) {
        const search = new URLSearchParams([
          ...valid.filter(([other]) => other !== name),
          ...values.map((value) => [name, value]),
        ]);
        const answer = await owner.request(
          method,
          `${path}?${search}`,
          method === 'POST' ? Buffer.from('a.example') : undefined,
        );
        if (!names(answer, name)) wrong.push(`${method} ${path}?${search}: ${answer.status} ${answer.body.message}`);
      }
    }
  }
  expect(wrong).toEqual([]);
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

test('unknown and malformed addresses are refused as such', async () => {
  expectClearRefusal(await owner.get('/api/nothing'), 404, /no such route/);
  expectClearRefusal(await owner.post('/api/nothing', {}), 404, /Cannot POST/);
  expectClearRefusal(await owner.get('/u/%E0%A4%A'), 400, /not valid/);
  const expected = {
    '/u/%00': 404,
    [`/u/${'x'.repeat(500)}`]: 404,
    '/assets/none.js': 404,
    '/assets/..%2fapp.html': 404,
    '/assets/%00': 400,
    '/nowhere': 404,
  };
  const answers = Object.keys(expected).map(async (path) => [path, (await owner.get(path)).status]);
  expect(Object.fromEntries(await Promise.all(answers))).toEqual(expected);
});
