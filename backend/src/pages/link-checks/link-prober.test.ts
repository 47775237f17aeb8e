import { guardedFetch } from '../link-lookup/guarded-fetch';
import { LinkProber } from './link-prober';

// A test must not reach these hosts.
jest.mock('../link-lookup/guarded-fetch');

test.each([
  ['https://play.google.com/store/apps/details?id=app', 'unknown'],
  ['https://shop.example/gone', 'notFound'],
])('a short address that ends in a 404 at %s is %s', async (url, finding) => {
  jest.mocked(guardedFetch).mockResolvedValue({ status: 404, url: new URL(url) } as never);
  const db = { collection: () => ({ findOneAndUpdate: async () => null }) };
  const prober = new LinkProber(db as never, {} as never);
  expect(await prober.probe('https://short.example/a', new AbortController().signal)).toBe(finding);
});
