import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { io } from 'socket.io-client';
import { atHost } from '../support/at-host';
import { addEveryKind } from '../support/blocks';
import { startCaddy } from '../support/caddy';
import { Client, PASSWORD } from '../support/client';
import { startDns } from '../support/dns';
import { useMailSite } from '../support/mail-site';
import { outcomeOf } from '../support/team';
import { eventually } from '../support/wait';

let dns;
const site = useMailSite(async () => ({
  ...(dns = await startDns({ 'linkfold.test': '127.0.0.1' })).settings,
  PUBLIC_URL: 'https://linkfold.test/bio',
  TRUST_PROXY: '1',
}));
const { server } = site;
afterAll(() => dns.stop());

const at = (host) => atHost(host, { port: server.settings.PORT });
const claim = async (owner, host) => (await owner.must('PUT', '/api/page/domain', { host })).domain;
const check = async (owner) => (await owner.must('POST', '/api/page/domain/check')).domain;
const proofOf = ({ records }) => records.find(({ type }) => type === 'TXT');
const isAllowed = async (host) =>
  (await new Client(server).get(`/api/domains/allowed?domain=${encodeURIComponent(host)}`)).status;

async function pageAt(host) {
  const page = await site.newPage();
  const proof = proofOf(await claim(page.owner, host));
  await dns.set({ [proof.name]: proof.value, [host]: '127.0.0.1' });
  expect(await check(page.owner)).toMatchObject({ isVerified: true, problems: [] });
  return { ...page, proof, get: at(host) };
}

test('an owner is told what to set and what is still wrong, until the domain is verified', async () => {
  const { owner, path, visitor } = await site.newPage();
  const host = 'links.xn--bcher-kva.test';
  const domain = await claim(owner, 'https://Links.Bücher.TEST./');
  const { name, value } = proofOf(domain);
  expect(domain).toMatchObject({
    host,
    name: 'links.bücher.test',
    isVerified: false,
    records: [{ type: 'CNAME', name: host, value: 'linkfold.test' }, { name: `_linkfold.${host}` }],
  });
  expect((await check(owner)).problems).toEqual([
    `${host} does not lead anywhere yet.`,
    `There is no TXT record at ${name} yet.`,
  ]);
  await dns.set({ [name]: 'other', [host]: '192.0.2.1' });
  expect((await check(owner)).problems).toEqual([
    expect.stringContaining('leads to 192.0.2.1, not to this site'),
    `The TXT record at ${name} has another value.`,
  ]);
  expect([await isAllowed(host), (await visitor.get(path)).body.includes(host)]).toEqual([404, false]);

  // Proven, but neither of these leads every visitor here.
  for (const [addresses, problem] of [
    [[], 'does not lead anywhere'],
    [['127.0.0.1', '2001:db8::7'], `The AAAA record of ${host} leads to 2001:db8::7`],
  ]) {
    await dns.set({ [name]: ['other', value], [host]: addresses });
    expect(await check(owner)).toMatchObject({ isPageAddress: false, problems: [expect.stringContaining(problem)] });
    expect([(await owner.page()).ownOrigin, (await visitor.get(path)).body.includes(host)]).toEqual([undefined, false]);
  }

  await dns.set({ [host]: '127.0.0.1' });
  expect(await check(owner)).toMatchObject({ isVerified: true, isPageAddress: true, problems: [] });
  expect((await owner.page()).url).toBe(`https://${host}/`);
  for (const spelling of [host, `WWW.${host}.`]) {
    expect(await isAllowed(spelling)).toBe(200);
    expect((await at(`${spelling}:443`)('/')).body).toContain('Prints');
  }
  expect(await isAllowed('links.bücher.test')).toBe(200);
  for (const { body } of [await visitor.get(path), await at(host)('/')]) {
    expect(body).toContain(`<link rel="canonical" href="https://${host}/"`);
    expect(body).toContain(`content="https://${host}/share.jpg?`);
  }
  expect((await visitor.get('/sitemap.xml')).body).not.toContain(path);

  await owner.must('DELETE', '/api/page/domain');
  expect([await isAllowed(host), (await owner.page()).url]).toEqual([404, `https://linkfold.test/bio${path}`]);
  expect((await visitor.get(path)).body).not.toContain(host);
  for (const refused of ['localhost', '192.0.2.1', 'www.linkfold.test', 'a b.test', 'co.uk'])
    expect(await outcomeOf(owner.put('/api/page/domain', { host: refused }))).toBe('400 host_invalid');
  expect((await claim(owner, 'apex.test')).records[0]).toEqual({ type: 'A', name: 'apex.test', value: '127.0.0.1' });
});

test('a domain serves its page with all that it needs, and nothing else', async () => {
  const [{ owner, pageId, path, get }, other] = [await pageAt('band.test'), await site.newPage()];
  await addEveryKind(owner);
  await addEveryKind(other.owner);
  const html = (await get('/')).body;
  const own = [...new Set([...html.matchAll(/(?:href|src|data-live)="(\/[^"]*)"/g)].map(([, address]) => address))];
  expect(own.join(' ')).toMatch(/(?=.*\/files\/)(?=.*\/contacts\/)(?=.*\/dates\/)(?=.*\/pictures\/)(?=.*\/report)/);
  for (const address of [...own, '/share.jpg', '/robots.txt', `/live/${pageId}`])
    expect([address, (await get(address)).status]).toEqual([address, 200]);

  const foreignPicture = /\/pictures\/\w+\.webp/.exec((await other.visitor.get(other.path)).body)[0];
  const closed = [
    '/auth',
    '/admin',
    '/api/site',
    '/api/docs',
    '/health',
    '/mcp',
    '/sitemap.xml',
    '/bio/',
    '/bio/auth',
    '/assets/../auth',
    '/assets/..',
    '/api/track',
    path,
    other.path,
    `/live/${other.pageId}`,
    foreignPicture,
  ];
  for (const address of closed) expect([address, (await get(address)).status]).toEqual([address, 404]);
  expect((await get('/api/auth/login', { email: other.email, password: PASSWORD })).status).toBe(404);

  const forms = {
    track: { id: randomUUID(), type: 'view' },
    subscribe: { blockId: 'list', email: 'fan@example.com' },
    reports: { reason: 'spam' },
  };
  const post = (id) =>
    Promise.all(
      Object.entries(forms).map(async ([name, body]) => (await get(`/api/${name}`, { pageId: id, ...body })).status),
    );
  expect([await post(pageId), await post(other.pageId)]).toEqual([
    [204, 200, 202],
    [404, 404, 404],
  ]);

  const connects = (auth) =>
    new Promise((resolve) => {
      const socket = io(server.url, {
        auth,
        transports: ['websocket'],
        forceNew: true,
        extraHeaders: { host: 'band.test' },
      });
      socket.on('connect', () => resolve(Boolean(socket.close()))).on('connect_error', () => resolve(!socket.close()));
    });
  expect(await Promise.all([{ pageId }, { pageId: other.pageId }, { token: owner.token }].map(connects))).toEqual([
    true,
    false,
    false,
  ]);

  await owner.must('PATCH', '/api/page', { isPublished: false });
  expect((await get('/')).status).toBe(404);
});

test('a member who comes from the app is not counted there, and their pass is good for nothing else', async () => {
  const [{ owner, pageId, get }, other] = [await pageAt('own.test'), await pageAt('else.test')];
  const next = async (cookie) =>
    (await at('linkfold.test')(`/bio/api/track/visit/${pageId}`, undefined, { cookie })).headers.location;
  expect(await next(`linkfold_owner=${other.owner.cookies.get('linkfold_owner')}`)).toBe('https://own.test/');
  const arrival = await get(
    (await next(`linkfold_owner=${owner.cookies.get('linkfold_owner')}`)).replace('https://own.test', ''),
  );
  expect(arrival).toMatchObject({ status: 302, headers: { location: '/' } });

  const cookie = arrival.headers['set-cookie'][0].split(';')[0];
  const view = (send, id, headers) => send('/api/track', { id: randomUUID(), pageId: id, type: 'view' }, headers);
  await view(get, pageId, { cookie });
  await view(get, pageId, {});
  await view(at('linkfold.test'), pageId, { cookie: cookie.replace('member', 'owner') });
  expect((await owner.stats()).totalViews).toBe(2);
});

test('an unproven claim blocks nobody, and a domain changes hands only with its records', async () => {
  const squatter = await site.newPage();
  await claim(squatter.owner, 'www.name.test');
  const [first, second] = [await pageAt('name.test'), await site.newPage()];
  expect((await check(squatter.owner)).isVerified).toBe(false);

  const { name, value } = proofOf(await claim(second.owner, 'name.test'));
  await dns.set({ [name]: [first.proof.value, value] });
  expect(await check(second.owner)).toMatchObject({
    isVerified: false,
    problems: [expect.stringContaining('Another page')],
  });
  await dns.set({ [name]: value });
  expect((await check(second.owner)).isVerified).toBe(true);
  expect((await first.get('/')).body).toContain(`data-page="${second.pageId}"`);
  expect((await first.owner.page()).ownOrigin).toBeUndefined();

  await second.owner.must('DELETE', `/api/pages/${second.pageId}`);
  await eventually(async () => expect(await isAllowed('name.test')).toBe(404));
});

test('the address moves back while the domain leads nowhere, and what was printed keeps working', async () => {
  const { owner, email, path, visitor, get } = await pageAt('moved.test');
  // With lookups off, other addresses may be a CDN's.
  await dns.set({ 'moved.test': '192.0.2.1' });
  expect(await check(owner)).toMatchObject({ isPageAddress: true, problems: [expect.stringContaining('192.0.2.1')] });
  await dns.set({ 'moved.test': [] });
  expect((await check(owner)).isPageAddress).toBe(false);
  expect((await visitor.get(path)).body).toContain(`<link rel="canonical" href="https://linkfold.test/bio${path}"`);
  expect((await get('/')).body).toContain('Prints');
  await server.jobsDone();
  expect(site.smtp.mailTo(email).at(-1).subject).toBe("Your page's domain no longer leads to it");
});

test('Caddy gets a certificate for a domain that the operator attached, and for no other', async () => {
  const { owner } = await site.newPage();
  const caddy = await startCaddy(server);
  try {
    await expect(atHost('vouched.test', caddy)('/')).rejects.toThrow(/alert|EPROTO/);
    expect(await server.run('domain', 'add', owner.user.username, 'Vouched.test')).toMatchObject({ code: 0 });
    for (const host of ['vouched.test', 'www.vouched.test'])
      expect((await atHost(host, caddy)('/')).body).toContain('Prints');
    await eventually(async () => expect((await atHost('linkfold.test', caddy)('/bio/auth')).status).toBe(200));

    // Caddy keeps the certificate.
    await owner.must('DELETE', '/api/page/domain');
    for (const path of ['/', '/bio/auth']) expect((await atHost('vouched.test', caddy)(path)).status).toBe(404);
  } finally {
    await caddy.stop();
  }
});

/** Once, for the last tests. The server then reaches itself under any name that leads to loopback. */
async function restartWithLookups() {
  if (server.settings.LINK_LOOKUP === 'on') return;
  const PUBLIC_URL = `http://linkfold.test:${server.settings.PORT}/bio`;
  Object.assign(server.settings, { PUBLIC_URL, LINK_LOOKUP: 'on', LINK_LOOKUP_ALLOW: '127.0.0.1,127.0.0.2' });
  await server.restart();
}

test('it is checked again: silence from DNS changes nothing, and a lost record ends it after three days', async () => {
  const { owner, email, pageId, proof } = await pageAt('lapse.test');
  await dns.stop();
  expect(await check(owner)).toMatchObject({ isVerified: true, problems: [expect.stringContaining('did not answer')] });
  await dns.set({ [proof.name]: [] });
  await check(owner);
  expect(await check(owner)).toMatchObject({
    isVerified: true,
    problems: [`There is no TXT record at ${proof.name}.`, expect.stringContaining('3 days')],
  });
  await server.jobsDone();
  expect(
    site.smtp
      .mailTo(email)
      .slice(1)
      .map(({ subject }) => subject),
  ).toEqual(["Your page's domain has lost its TXT record"]);

  await site.change(
    'domains',
    { _id: pageId },
    { checkAt: new Date(0), missingSince: new Date(Date.now() - 73 * 3_600_000) },
  );
  await restartWithLookups();
  await eventually(async () => expect(await isAllowed('lapse.test')).toBe(404));
});

test('a domain with other addresses than the site’s counts if a request reaches its page, as through a CDN', async () => {
  await restartWithLookups();
  await dns.set({ 'linkfold.test': '192.0.2.9' });
  const { owner } = await pageAt('cdn.test');
  expect((await owner.page()).ownOrigin).toBe(`http://cdn.test:${server.settings.PORT}`);
});

test("a CDN's challenge leaves the address where it is, and another site's answer moves it back", async () => {
  await restartWithLookups();
  await dns.set({ 'linkfold.test': '127.0.0.1' });
  const { owner } = await pageAt('shielded.test');
  let status = 403;
  const other = createServer((_request, response) => response.writeHead(status).end('Not Linkfold'));
  await once(other.listen(server.settings.PORT, '127.0.0.2'), 'listening');
  try {
    await dns.set({ 'shielded.test': '127.0.0.2' });
    expect((await check(owner)).isPageAddress).toBe(true);
    status = 404;
    expect(await check(owner)).toMatchObject({
      isPageAddress: false,
      problems: [expect.stringContaining('127.0.0.2')],
    });
  } finally {
    other.close();
  }
});
