import { onDraft } from '../support/blocks';
import { Client, newAccount, publishedPage, signUp } from '../support/client';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();

const DAY_MS = 24 * 60 * 60_000;
const choose = (client, visitorId) => client.request('PATCH', '/api/page', { settings: { visitorId } });
const choiceOf = async (owner) => (await owner.page()).settings.visitorId;

test.each([
  ['Europe/Berlin', 'daily'],
  ['Europe/Zurich', 'daily'],
  ['GB', 'daily'],
  ['Atlantic/Canary', 'daily'],
  ['Europe/Istanbul', 'stored'],
  ['Africa/Abidjan', 'stored'],
  ['Nowhere/Else', 'stored'],
])('a new page in %s starts as %s', async (timeZone, visitorId) => {
  expect(await choiceOf(await signUp(server, { timeZone }))).toBe(visitorId);
});

test('the choice outlasts a new time zone and going back, passes to a copy, and is no part of a draft', async () => {
  const { owner, pageId } = await publishedPage(server);
  const { version } = await owner.must('PATCH', '/api/page', { timeZone: 'Europe/Paris' });
  expect(await choiceOf(owner)).toBe('stored');
  await choose(owner, 'daily');
  const { changes } = await owner.must('GET', '/api/history');
  expect(changes[0].summary).toBe("Set the page to keep nothing in visitors' browsers");

  await owner.must('PATCH', '/api/page', { timeZone: 'Asia/Tokyo', bio: 'Later' });
  await owner.must('POST', '/api/history/restore', { version });
  expect(await owner.page()).toMatchObject({ bio: '', settings: { visitorId: 'daily' } });
  const copy = { username: newAccount().username, displayName: 'Copy', copyFrom: pageId };
  expect((await owner.must('POST', '/api/pages', copy)).settings.visitorId).toBe('daily');

  await owner.must('POST', '/api/draft');
  expect((await choose(onDraft(owner), 'stored')).body.code).toBe('not_in_draft');
  expect((await choose(owner, 'never')).status).toBe(400);
});

test('an id that is sent all the same is ignored, and the privacy text follows the choice', async () => {
  const { owner, visitor, pageId, path } = await publishedPage(server);
  expect((await visitor.get(`${path}/privacy`)).body).toContain('keeps a random id');
  await choose(owner, 'daily');
  expect((await visitor.get(`${path}/privacy`)).body).not.toContain('keeps a random id');
  for (const anonId of ['one', 'two']) await visitor.track(pageId, { anonId });
  expect(await owner.stats()).toMatchObject({ totalViews: 2, uniqueVisitors: 1, dailyVisitors: 1 });
});

test('a page cannot both keep nothing and run a test', async () => {
  const { owner, link } = await publishedPage(server);
  const start = () => owner.post('/api/ab-tests', { blockId: link.id, aspect: 'title', b: 'Posters' });
  const { test } = (await start()).body;
  expect((await choose(owner, 'daily')).body.code).toBe('test_running');
  await owner.must('POST', `/api/ab-tests/${test.id}/end`, { keep: 'a' });
  expect((await choose(owner, 'daily')).status).toBe(200);
  expect((await start()).body.code).toBe('tests_unavailable');
});

test('only periods in which the page kept nothing lose their new and returning visitors', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  const earlier = Date.now() - 10 * DAY_MS;
  await addTraffic(server, pageId, [trafficEvent(earlier)]);
  await choose(owner, 'daily');
  expect(await owner.stats()).toMatchObject({ visitorTypes: [{ name: 'new', count: 1 }] });
  await addTraffic(server, pageId, [trafficEvent(earlier, { visitor: 'opts-out', visitorKind: 'daily' })]);
  await visitor.track(pageId);
  await choose(owner, 'stored');

  const week = await owner.stats('?range=week');
  expect(week).toMatchObject({ isCountedDaily: true, visitorTypes: [], previous: { dailyVisitors: 1 } });
  expect(week.previous).not.toHaveProperty('isCountedDaily');
  expect(await owner.stats('?visitor=returning')).toMatchObject({ isCountedDaily: true });
  const before = await owner.stats(`?from=${week.previous.from}&to=${week.previous.to}`);
  expect(before.visitorTypes).toMatchObject([{ name: 'new', count: 2 }]);

  expect(await owner.must('GET', '/api/analytics/export?table=totals')).toContain('"Visitors, Counted Daily",3');
  const { url } = await owner.must('POST', '/api/analytics/shares', { range: 'week' });
  const shared = await new Client(server).must('POST', '/api/analytics/shares/open', {
    token: url.split('#token=')[1],
  });
  expect(shared.report).toMatchObject({ isCountedDaily: true, visitorTypes: [] });
});
