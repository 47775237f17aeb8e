import { randomUUID } from 'node:crypto';
import { sign } from '@backend/platform/secrets';
import { Client, PHONE, publishedPage, signUp } from '../support/client';
import { collect } from '../support/events';
import { noonZone } from '../support/noon-zone';
import { withLog } from '../support/traffic';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer({ TRUST_PROXY: 1, COUNTRY_HEADER: 'CF-IPCountry', ACCESS_TOKEN_SECONDS: 4 });

const storedEvents = async (pageId) =>
  (await withLog(server, async (log) => collect((await log.openLane(1)).read(`traffic-${pageId}`)))).map(
    ({ stream, lane, version, position, recordedAt, ...event }) => event,
  );

async function statsOf(owner) {
  await server.caughtUp();
  await owner.signIn('/api/auth/refresh', undefined);
  return owner.stats();
}

test('views and clicks count once, however often they are resent', async () => {
  const { owner, visitor, pageId, link } = await publishedPage(server, { timeZone: noonZone() });
  const social = await owner.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
  const reports = [
    {},
    {},
    { type: 'leave', visibleMs: 6000 },
    { type: 'click', linkId: link.id },
    { type: 'click', linkId: social.id },
  ];
  for (const report of reports) {
    const id = randomUUID();
    const results = await Promise.all(times(2, () => visitor.track(pageId, { ...report, id })));
    results.push(await visitor.track(pageId, { ...report, id: id.toUpperCase() }));
    expect(results.map(({ status }) => status)).toEqual([204, 204, 204]);
  }

  expect(await statsOf(owner)).toMatchObject({ totalViews: 2, viewsToday: 2, viewsThisMonth: 2, totalClicks: 2 });
  expect(await owner.page()).toMatchObject({ links: [{ clicks: 1 }], socialLinks: [{ clicks: 1 }] });
});

test('an event keeps every fact that analysis needs, and no address', async () => {
  const { visitor, pageId, link } = await publishedPage(server);
  const [id, viewId] = [randomUUID(), randomUUID()];
  const report = {
    id,
    viewId,
    type: 'click',
    linkId: link.id,
    anonId: 'my-anonymous-id',
    referrer: 'https://L.instagram.com/?u=private',
    pageUrl: 'https://example.com/u/x?utm_source=news&utm_campaign=Spring+sale&token=private',
    screenResolution: '390x844',
    pageVersion: 3,
    visibleMs: 1234,
  };
  // Only a lookup in the bundled database: nothing is sent to this address.
  await visitor.track(pageId, report, { 'x-forwarded-for': '8.8.8.8' });

  expect(await storedEvents(pageId)).toEqual([
    {
      id: expect.not.stringContaining(id),
      type: 'LinkClicked',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      schemaVersion: 1,
      data: {
        trackerId: id,
        viewId,
        linkId: link.id,
        visitor: expect.stringMatching(/^[\w-]{22}$/),
        visitorKind: 'stored',
        country: 'US',
        userAgent: PHONE,
        referrerHost: 'l.instagram.com',
        utm: { source: 'news', campaign: 'Spring sale' },
        screen: '390x844',
        pageVersion: 3,
        visibleMs: 1234,
      },
    },
  ]);
});

test('one person has one hash on a page, and another on the next', async () => {
  const [first, second] = [await publishedPage(server), await publishedPage(server)];
  for (const { pageId } of [first, first, second]) await first.visitor.track(pageId, { anonId: 'same' });
  const [a, b, c] = [...(await storedEvents(first.pageId)), ...(await storedEvents(second.pageId))].map(
    ({ data }) => data.visitor,
  );
  expect(a).toBe(b);
  expect(a).not.toBe(c);
});

test('Do Not Track, Global Privacy Control and a missing id all give the daily hash', async () => {
  const { visitor, pageId } = await publishedPage(server);
  await visitor.track(pageId, { anonId: 'one' }, { dnt: '1' });
  await visitor.track(pageId, { anonId: 'two' }, { 'sec-gpc': '1' });
  await visitor.track(pageId, {}, { 'x-forwarded-for': '127.0.0.9' });
  const events = (await storedEvents(pageId)).map(({ data }) => data);
  expect(events.map(({ visitorKind }) => visitorKind)).toEqual(['daily', 'daily', 'daily']);
  expect(events[0].visitor).toBe(events[1].visitor);
  expect(events[0].visitor).not.toBe(events[2].visitor);
});

test("only the named CDN's country wins over the database", async () => {
  const { visitor, pageId } = await publishedPage(server);
  await visitor.track(pageId, {}, { 'cf-ipcountry': 'de', 'x-forwarded-for': '8.8.8.8' });
  await visitor.track(pageId, {}, { 'cf-ipcountry': 'XX', 'x-forwarded-for': '::ffff:8.8.8.8' });
  await visitor.track(pageId, {}, { 'cloudfront-viewer-country': 'de', 'x-forwarded-for': '8.8.8.8' });
  await visitor.track(pageId, {}, { 'cf-ipcountry': 'de' });
  expect((await storedEvents(pageId)).map(({ data }) => data.country)).toEqual(['DE', 'US', 'US', undefined]);
});

test('bots do not count', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  expect((await visitor.track(pageId, {}, { 'user-agent': 'Twitterbot/1.0' })).status).toBe(204);
  await visitor.track(pageId);
  expect((await statsOf(owner)).totalViews).toBe(1);
});

test("an owner's views and clicks do not count, also after the access token expires", async () => {
  const { owner, pageId, link } = await publishedPage(server);
  await eventually(async () => expect((await owner.get('/api/page')).status).toBe(401));

  const ownersBrowser = Object.assign(new Client(server), { cookies: owner.cookies });
  const ownersScript = Object.assign(new Client(server), { token: owner.token });
  // Earlier versions named no session in the cookie.
  const secret = await server.withDatabase((db) => db.collection('secrets').findOne({ _id: 'ownerCookie' }));
  const earlierBrowser = new Client(server);
  earlierBrowser.cookies.set('linkfold_owner', sign(secret.value, owner.user.id));
  for (const client of [ownersBrowser, earlierBrowser, ownersScript]) {
    expect((await client.track(pageId)).status).toBe(204);
    expect((await client.track(pageId, { type: 'click', linkId: link.id })).status).toBe(204);
  }
  expect(await storedEvents(pageId)).toEqual([]);

  await (await signUp(server)).track(pageId);
  await new Client(server).track(
    pageId,
    {},
    { cookie: `linkfold_owner=stale; linkfold_owner=${owner.cookies.get('linkfold_owner')}` },
  );
  await new Client(server).track(pageId, {}, { cookie: `linkfold_owner=${pageId}.made-up` });
  expect((await statsOf(owner)).totalViews).toBe(2);
});

test('nothing is stored for a draft, a link that is not on the page, or a page with analytics off', async () => {
  const draft = await signUp(server);
  const { owner, visitor, pageId, path } = await publishedPage(server);
  const hidden = await owner.addLink({ isActive: false });

  expect((await visitor.track(draft.user.pageId)).status).toBe(404);
  for (const linkId of [hidden.id, 'made-up', undefined]) {
    expect((await visitor.track(pageId, { type: 'click', linkId })).status).toBe(400);
  }
  await owner.must('PATCH', '/api/page', { settings: { analyticsEnabled: false } });
  expect((await visitor.track(pageId)).status).toBe(204);
  expect((await visitor.get(path)).body).not.toContain('data-track');
  expect([...(await storedEvents(pageId)), ...(await storedEvents(draft.user.pageId))]).toEqual([]);
});

test('a click counts if its link was on the version that the visitor saw, whatever became of it', async () => {
  const { owner, visitor, pageId, link: hidden } = await publishedPage(server);
  const [deleted, never] = [await owner.addLink(), await owner.addLink({ isActive: false })];
  const future = await owner.addLink({ scheduling: { start: '2999-01-01', timezone: 'UTC' } });
  const expired = await owner.addLink({ scheduling: { end: '2025-01-01', timezone: 'UTC' } });
  const social = await owner.must('POST', '/api/social-links', { platform: 'github', username: 'mira' });
  const { version: seen } = await owner.page();
  await owner.signIn('/api/auth/refresh', undefined);
  await owner.must('PATCH', `/api/links/${hidden.id}`, { isActive: false });
  await owner.must('DELETE', `/api/links/${deleted.id}`);
  const { version: later } = await owner.must('DELETE', `/api/social-links/${social.id}`).then(owner.page);
  const click = async ({ id }, pageVersion) =>
    (await visitor.track(pageId, { type: 'click', linkId: id, pageVersion })).status;

  for (const link of [hidden, deleted, social]) expect(await click(link, seen)).toBe(204);
  for (const link of [never, future, expired]) expect(await click(link, seen)).toBe(400);
  for (const version of [later, later + 1, 2, undefined]) expect(await click(hidden, version)).toBe(400);

  await owner.signIn('/api/auth/refresh', undefined);
  await owner.must('PATCH', '/api/page', { isPublished: false });
  expect([await click(hidden, seen), await click(hidden, 2), await click(hidden, undefined)]).toEqual([204, 404, 404]);
  expect((await statsOf(owner)).totalClicks).toBe(4);
});
