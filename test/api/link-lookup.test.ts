import { makeCertificate } from '../support/certificate';
import { signUp } from '../support/client';
import { halves } from '../support/pictures';
import { useServer } from '../support/use-server';
import { eventually } from '../support/wait';
import { redirectTo, startSite } from '../support/web-site';

const [trusted, untrusted] = [makeCertificate(), makeCertificate()];
const server = useServer({ LINK_LOOKUP: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1', NODE_EXTRA_CA_CERTS: trusted.certFile });
let owner, site, stranger;

beforeAll(async () => {
  owner = await signUp(server);
  const routes = {
    '/old': redirectTo('/ep'),
    '/ep': '<title>Night Drives</title><meta property="og:image" content="/cover">',
    '/cover': await halves(60, 40).png().toBuffer(),
  };
  site = await startSite(routes, { tls: trusted.tls });
  stranger = await startSite(routes, { tls: untrusted.tls });
});
afterAll(() => {
  [site, stranger].forEach(({ close }) => close());
  [trusted, untrusted].forEach(({ remove }) => remove());
});

const lookUp = (url) => owner.must('POST', '/api/links/lookup', { url });

test('reads a site as real ones are reached: by name, over HTTPS and through a redirect', async () => {
  expect(await lookUp(`${site.url}/old`)).toMatchObject({ title: 'Night Drives', thumbnailId: expect.any(String) });
});

test('asks nothing of a site whose certificate is untrusted, or is for another name', async () => {
  await expect(lookUp(`${stranger.url}/ep`)).rejects.toThrow('could not be reached');
  await expect(lookUp(`https://127.0.0.1:${site.port}/misnamed`)).rejects.toThrow('could not be reached');
  expect(stranger.requests).toEqual([]);
  expect(site.requests).not.toContain('/misnamed');
});

test('a link check calls a self-signed certificate broken, and a trusted one fine', async () => {
  for (const { url } of [site, stranger]) await owner.addLink({ url: `${url}/ep` });
  await owner.must('POST', '/api/link-checks');
  await eventually(async () =>
    expect((await owner.must('GET', '/api/link-checks')).slice(-2)).toMatchObject([
      { status: 'ok' },
      { status: 'broken', reason: 'badCertificate' },
    ]),
  );
});
