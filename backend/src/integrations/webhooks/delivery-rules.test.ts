import { guardedPost } from '@backend/pages/link-lookup/guarded-fetch';
import { word } from '@domain/messages/message';
import { redirectTo, startSite } from '@test/support/web-site';
import { ATTEMPT_MS, BACKOFF_SECONDS, DELIVER, outcomeOf, redirectRule } from './delivery-rules';

const NOW = new Date('2026-03-02T12:00:00Z');
const moving = (status, location) => (response) => response.writeHead(status, { location }).end();
const seen = [];
const noting = (status) => (response) => {
  const { method, headers } = response.req;
  seen.push(`${method} ${headers['content-length'] ?? 0} ${headers['webhook-signature'] ?? 'unsigned'}`);
  response.writeHead(status).end();
};

let site;
beforeAll(async () => {
  site = await startSite({
    ...Object.fromEntries([301, 302, 303, 307, 308].map((status) => [`/${status}`, moving(status, '/next')])),
    '/next': noting(200),
    '/hook': redirectTo('/hook/'),
    '/hook/': noting(200),
    '/receipt-then-307': redirectTo('/307'),
    '/receipt-gone': redirectTo('/gone'),
    '/gone': noting(410),
    '/endless': (response) => response.writeHead(200).flushHeaders(),
    '/not-gzip': (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end('ok'),
  });
});
afterAll(() => site.close());

test.each([
  ['/302', 'delivered', ['GET 0 unsigned']],
  ['/303', 'delivered', ['GET 0 unsigned']],
  ['/307', 'delivered', ['POST 2 v1']],
  ['/308', 'delivered', ['POST 2 v1']],
  ['/receipt-then-307', 'delivered', ['GET 0 unsigned']],
  ['/301', 'failed', []],
  ['/hook', 'failed', []],
  ['/gone', 'gone', ['POST 2 v1']],
  ['/receipt-gone', 'failed', ['GET 0 unsigned']],
  ['/endless', 'delivered', []],
  ['/not-gzip', 'delivered', []],
])('a POST to %s is %s', async (path, verdict, requests) => {
  seen.length = 0;
  const answer = await guardedPost(site.url + path, {
    headers: { 'webhook-signature': 'v1' },
    body: '{}',
    allowed: ['127.0.0.1'],
    timeoutMs: ATTEMPT_MS,
    atRedirect: redirectRule,
  });
  expect([outcomeOf(answer, NOW).verdict, seen]).toEqual([verdict, requests]);
});

const answered = (status, fields = {}) =>
  outcomeOf({ url: new URL('https://a.example/hook'), method: 'POST', status, ...fields }, NOW);

test('the result says where a receiver has moved, and who answered after a redirect', () => {
  expect(redirectRule(302, new URL('http://a.example/hook'), new URL('https://www.a.example/hook'))).toBe('stop');
  expect(word(answered(301, { movedTo: new URL('https://b.example/') }).result, 'en')).toContain(
    'moved to https://b.example/',
  );
  expect(word(answered(200, { method: 'GET' }).result, 'en')).toBe(
    'That site redirected to a.example, which answered with status 200',
  );
});

test.each([
  [undefined, undefined],
  ['120', 120],
  ['1', 1],
  ['Mon, 02 Mar 2026 13:00:00 GMT', 3600],
  ['Mon, 02 Mar 2026 11:00:00 GMT', undefined],
  ['9'.repeat(30), 86_400],
  ['-60', undefined],
  ['soon', undefined],
])('Retry-After: %s puts the next attempt off by %s s', (retryAfter, seconds) => {
  const { notBefore } = answered(429, { retryAfter });
  expect(notBefore && (notBefore - NOW) / 1000).toBe(seconds);
});

test('a failure is tried ten more times, at longer and longer gaps, for a day', () => {
  const gaps = BACKOFF_SECONDS.map((_, index) => DELIVER.backoff(index + 1));
  expect([gaps.length, gaps[0], gaps]).toEqual([10, 5, gaps.toSorted((a, b) => a - b)]);
  expect(gaps.reduce((sum, gap) => sum + gap) / 3600).toBeCloseTo(24, 0);
  expect([204, 410, 500].map((status) => answered(status).verdict)).toEqual(['delivered', 'gone', 'failed']);
});
