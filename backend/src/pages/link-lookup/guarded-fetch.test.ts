import { gzipSync } from 'node:zlib';
import { redirectTo, startSite } from '@test/support/web-site';
import { guardedFetch } from './guarded-fetch';

const RULES = { accept: 'text/html', maxBytes: 1000, timeoutMs: 5000, allowed: ['127.0.0.1'] };
let site, forbidden;

beforeAll(async () => {
  forbidden = await startSite({ '/': 'secret' }, { host: '127.0.0.2' });
  site = await startSite({
    '/': 'hello',
    '/hop': redirectTo('/'),
    '/loop': redirectTo('/loop'),
    '/inward': redirectTo(forbidden.url),
    '/other-scheme': redirectTo('ftp://127.0.0.2/'),
    '/endless': (response) => response.write('x'.repeat(5000)),
    '/packed': (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(5_000_000))),
    '/stalled': (response) => response.write('x'),
    '/silent': () => undefined,
  });
});
afterAll(() => [site, forbidden].forEach(({ close }) => close()));

test('follows a redirect', async () => {
  const { url, body } = await guardedFetch(`${site.url}/hop`, RULES);
  expect([url.pathname, body.toString()]).toEqual(['/', 'hello']);
});

test('reaches a site by its name', async () => {
  const { body } = await guardedFetch(`http://localhost:${site.port}/`, RULES);
  expect(body.toString()).toBe('hello');
});

test.each(['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'never connects to loopback spelled %s',
  async (host) => {
    await expect(guardedFetch(`http://${host}:${site.port}/refused`, { ...RULES, allowed: [] })).rejects.toThrow(
      'not on the public web',
    );
    expect(site.requests).not.toContain('/refused');
  },
);

test('checks each redirect', async () => {
  await expect(guardedFetch(`${site.url}/inward`, RULES)).rejects.toThrow('not on the public web');
  await expect(guardedFetch(`${site.url}/other-scheme`, RULES)).rejects.toThrow('Only web addresses');
  await expect(guardedFetch(`${site.url}/loop`, RULES)).rejects.toThrow('redirects too many times');
  expect(forbidden.requests).toEqual([]);
});

test.each(['/endless', '/packed'])('stops reading %s at the size limit', async (path) => {
  const { body, isWhole } = await guardedFetch(site.url + path, RULES);
  expect([body.length, isWhole]).toEqual([1000, false]);
});

test.each(['/stalled', '/silent'])('gives up on %s at the time limit', async (path) => {
  await expect(guardedFetch(site.url + path, { ...RULES, timeoutMs: 150 })).rejects.toThrow('took too long');
});
