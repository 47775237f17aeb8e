import { parse } from 'csv-parse/sync';
import { Client, publishedPage, signUp } from '../support/client';
import { listen } from '../support/socket';
import { addTraffic, DESKTOP, trafficEvent } from '../support/traffic';
import { useSharedServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useSharedServer();
const DAY = 86_400_000;

async function pageWith(timeZone, events) {
  const page = await publishedPage(server, { timeZone });
  await addTraffic(server, page.pageId, events);
  return page.owner;
}

const busy = (series) => series.filter(({ views }) => views > 0).map(({ start }) => start);

test('in Melbourne, a view at 01:46 UTC is in the 11:00 bucket', async () => {
  const owner = await pageWith('Australia/Melbourne', [trafficEvent('2020-07-12T01:46Z')]);
  const { series, interval } = await owner.stats('?from=2020-07-12&to=2020-07-12');
  expect([interval, series.length, busy(series)]).toEqual(['hour', 24, ['2020-07-12T11:00:00+10:00']]);
});

test("Toronto's change of clocks gives four days, one of them with 23 hours", async () => {
  const owner = await pageWith('America/Toronto', [trafficEvent('2024-03-11T04:30Z')]);
  const { series } = await owner.stats('?from=2024-03-09&to=2024-03-12');
  expect([series.length, busy(series)]).toEqual([4, ['2024-03-11T00:00:00-04:00']]);
  expect((await owner.stats('?from=2024-03-10&to=2024-03-10')).series).toHaveLength(23);
});

test('one visitor at 10:59 and 11:01 is one visit', async () => {
  const owner = await pageWith('UTC', [trafficEvent('2024-05-01T10:59Z'), trafficEvent('2024-05-01T11:01Z')]);
  expect(await owner.stats('?range=all')).toMatchObject({
    totalViews: 2,
    uniqueSessions: 1,
    uniqueVisitors: 1,
    previous: null,
  });
});

test('changing the time zone regroups the history by the next request', async () => {
  const owner = await pageWith('UTC', [trafficEvent('2024-05-01T03:00Z')]);
  const range = '?from=2024-04-30&to=2024-05-01';
  expect(busy((await owner.stats(range)).series)).toEqual(['2024-05-01T00:00:00+00:00']);

  await owner.must('PATCH', '/api/page', { timeZone: 'US/Central' });
  const report = await owner.must('GET', `/api/analytics${range}`);
  expect([report.timeZone, report.isRegrouping, busy(report.series)]).toEqual([
    'US/Central',
    false,
    ['2024-04-30T00:00:00-05:00'],
  ]);
});

test('each named range covers its days', async () => {
  // A zone where it is now near noon, so that the day cannot turn during the test.
  const hours = new Date().getUTCHours() - 12;
  const owner = await pageWith(
    `Etc/GMT${hours < 0 ? hours : `+${hours}`}`,
    [0, 6, 7, 29, 30, 89, 90, 364, 365].map((days) => trafficEvent(Date.now() - days * DAY)),
  );
  const found = {};
  for (const range of ['today', 'week', 'month', 'quarter', 'year', 'all']) {
    const { totalViews, series } = await owner.stats(`?range=${range}`);
    found[range] = [totalViews, series.length];
  }
  expect(found).toEqual({
    today: [1, 24],
    week: [2, 7],
    month: [4, 30],
    quarter: [6, 90],
    year: [8, 365],
    all: [9, 366],
  });
  expect(await owner.stats()).toMatchObject({
    totalViews: 4,
    viewsToday: 1,
    viewsThisWeek: 2,
    viewsThisMonth: 4,
    previous: { totalViews: 1 },
  });
  expect(await owner.must('GET', '/api/analytics/summary')).toMatchObject({ totalViews: 9, viewsThisMonth: 4 });
});

test('referrers that differ on each visit are one row, and a deleted link keeps its clicks and name', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  const link = await owner.addLink({ id: '__proto__', title: 'Old shop' });
  for (const n of [1, 2, 3])
    await visitor.track(pageId, { anonId: `fan ${n}`, referrer: `https://l.instagram.com/?u=${n}&e=${n}` });
  await visitor.track(pageId, { anonId: 'fan 1', type: 'click', linkId: link.id, visibleMs: 8000 });
  await visitor.track(pageId, { anonId: 'fan 4' }, { 'user-agent': DESKTOP });
  await owner.must('DELETE', `/api/links/${link.id}`);

  expect(await owner.stats()).toMatchObject({
    totalClicks: 1,
    clickRate: 25,
    bounceRate: 75,
    averageTimeOnPage: 8,
    referrers: [
      { name: 'Instagram', count: 3, percentage: 75, visits: 3, clicks: 1 },
      { name: 'Direct', count: 1 },
    ],
    countries: [{ name: 'Unknown', code: 'XX', count: 4, percentage: 100 }],
    topLinks: [{ linkId: link.id, title: 'Old shop', isDeleted: true, clicks: 1, clickRate: 25 }],
  });
  expect(await owner.stats('?device=desktop')).toMatchObject({
    totalViews: 1,
    totalClicks: 0,
    browsers: [{ name: 'Firefox' }],
  });
  expect(await owner.stats('?linkId=other')).toMatchObject({
    totalViews: 4,
    totalClicks: 0,
    bounceRate: 75,
    topLinks: [],
  });
});

test('a period under way is compared with the same hours of the one before', async () => {
  const HOUR = DAY / 24;
  // A zone in which it is about noon.
  const hours = new Date().getUTCHours() - 12;
  const around = (days) =>
    [-1, 1].map((side) => trafficEvent(Date.now() - days * DAY + side * HOUR, { visitor: `${days} ${side}` }));
  const owner = await pageWith(`Etc/GMT${hours < 0 ? hours : `+${hours}`}`, [1, 7, 8].flatMap(around));
  const until = expect.stringMatching(/^1[23]:\d\d$/);
  const today = await owner.stats('?range=today');
  expect(today.previous).toMatchObject({ until, totalViews: 1, uniqueVisitors: 1, uniqueSessions: 1 });
  expect(busy(today.previous.series)).toHaveLength(1);
  expect((await owner.stats('?range=week')).previous).toMatchObject({ until, totalViews: 3, uniqueVisitors: 3 });

  const yesterday = await owner.stats(`?from=${today.previous.from}&to=${today.previous.to}`);
  expect([yesterday.totalViews, yesterday.previous.until]).toEqual([2, undefined]);
});

test('every clicked link is in the report and the CSV, and they add up', async () => {
  const click = (n) => trafficEvent(Date.now() - 1000, { type: 'LinkClicked', linkId: `link${n % 120}` });
  const owner = await pageWith('UTC', times(150, click));
  const { topLinks, totalClicks } = await owner.stats();
  const [, ...rows] = parse((await owner.get('/api/analytics/export?table=topLinks')).bytes, { bom: true });
  expect(rows.map(([title, clicks]) => [title, Number(clicks)])).toEqual(
    topLinks.map(({ title, clicks }) => [title, clicks]),
  );
  expect([rows.length, totalClicks, topLinks.reduce((sum, { clicks }) => sum + clicks, 0)]).toEqual([120, 150, 150]);
  expect(topLinks.filter(({ lastClicked }) => Date.now() - Date.parse(lastClicked) > 60_000)).toEqual([]);
});

test('made-up referrers and campaigns, past the first thousand, are summed in one row', async () => {
  const madeUp = (n, visitor) =>
    trafficEvent(Date.now() - 5000 + n, {
      visitor,
      referrerHost: `spam${n}.example`,
      utm: { campaign: `c${n}` },
      viewId: `v${n}`,
      visibleMs: 9000,
    });
  const owner = await pageWith('UTC', [
    ...times(1500, (n) => madeUp(n, `fan${n}`)),
    ...times(1500, (n) => madeUp(n, 'endless')),
  ]);
  const { referrers, campaigns } = await owner.stats();
  for (const rows of [referrers, campaigns]) {
    expect([rows.length, rows.at(-1).name, rows.reduce((sum, { count }) => sum + count, 0)]).toEqual([
      1001,
      '(other)',
      1501,
    ]);
  }
});

test('a calendar month is set against the month before, and all time starts with the page', async () => {
  const owner = await pageWith('UTC', []);
  const { createdAt } = await owner.page();
  expect(await owner.stats('?range=all')).toMatchObject({ from: createdAt.slice(0, 10) });

  const periods = async (query) => {
    const { from, to, previous } = await owner.stats(`?${query}`);
    return [from, to, previous.from, previous.to, previous.until].join(' ').trim();
  };
  expect(await periods('month=2024-03')).toBe('2024-03-01 2024-03-31 2024-02-01 2024-02-29');
  expect(await periods('range=lastMonth&asOf=2025-01-15')).toBe('2024-12-01 2024-12-31 2024-11-01 2024-11-30');
  expect(await periods('range=thisMonth&asOf=2024-03-10T08:33Z')).toBe(
    '2024-03-01 2024-03-10 2024-02-01 2024-02-10 08:33',
  );
  expect(await periods('range=thisMonth&asOf=2024-03-30T08:33Z')).toBe('2024-03-01 2024-03-30 2024-02-01 2024-02-29');
});

test('a link that was renamed and repointed keeps its clicks under what it was, and says when it changed', async () => {
  const { owner, visitor, pageId, link } = await publishedPage(server);
  const click = (fields = {}) => visitor.track(pageId, { type: 'click', linkId: link.id, ...fields });
  const { version } = await owner.page();
  await click();
  await owner.must('PATCH', `/api/links/${link.id}`, { title: 'Christmas single', url: 'https://xmas.example/' });
  // From a tab that was opened before the change.
  await click({ pageVersion: version });

  const before = { title: link.title, url: link.url, clicks: 2 };
  const since = expect.stringMatching(/^\d{4}-.*\+00:00$/);
  expect((await owner.stats()).topLinks).toMatchObject([
    { ...before, history: [before, { title: 'Christmas single', clicks: 0, since }] },
  ]);
  await click();
  expect((await owner.stats()).topLinks).toMatchObject([
    { title: 'Christmas single', clicks: 3, history: [before, { clicks: 1 }] },
  ]);
  expect((await owner.page()).links[0].clicks).toBe(3);
});

test('a flood makes the owner refresh at most once a second', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  const start = performance.now();
  const { socket, messages } = await listen(server, { token: owner.token });
  for (let sent = 0; sent < 5000 && performance.now() - start < 2500; sent += 5)
    await Promise.all(times(5, () => visitor.track(pageId)));

  const refreshes = () => messages.filter(([name]) => name === 'traffic:changed').length;
  await eventually(() => expect(refreshes()).toBeGreaterThan(0)).finally(() => socket.close());
  expect(refreshes()).toBeLessThanOrEqual(Math.ceil((performance.now() - start) / 1000));
});

test.each([
  ['range=decade', /range must be one of/],
  ['range=week&range=all', /range must be one of/],
  ['range=week&from=2024-01-01', /either a range, or from and to/],
  ['from=2024-02-30', /^from must be a date/],
  ['to=2024-02-01', /^from must be a date/],
  ['from=2024-02-02&to=2024-02-01', /must not be after/],
  ['from=2000-01-01&to=2999-01-01', /at most 10,000 days/],
  ['device=watch', /device must be one of/],
  ['month=2024-13', /^month must be/],
  ['month=2024-01&range=week', /either a range, a month, or from and to/],
  ['country=Germany', /two letters, like DE/],
  ['visitor=old', /visitor must be one of/],
  ['referrer=a&referrer=b', /referrer/],
  ['asOf=2024-05-01T10:00', /^asOf must be .* with its offset/],
  ['asOf=0000-01-01', /^asOf must be in 2000 or later/],
  ['asOf=%2B275760-09-13T00:00Z', /^asOf must be a date/],
  ['from=9999-12-31&to=9999-12-31', /^from must be a date/],
  ['month=9999-12', /^month must be/],
  ['linkId=$clicks', /id of a link/],
  ['pageId=another', /no field named pageId/],
])('?%s is refused', async (query, message) => {
  const owner = await signUp(server);
  expect(await owner.get(`/api/analytics?${query}`)).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(message) },
  });
});

test('a CSV opens in Excel with its accents, and no cell runs as a formula', async () => {
  const campaigns = ['=1+1', '+1', '-1', '@SUM(A1)', '＝1', 'été; "chaud", =2'];
  const owner = await pageWith(
    'UTC',
    campaigns.map((campaign, n) => trafficEvent(Date.now(), { visitor: `fan${n}`, utm: { campaign } })),
  );
  await server.caughtUp();

  const { bytes, headers } = await owner.get('/api/analytics/export?table=campaigns');
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="campaigns-.*\.csv"$/);
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const [heading, ...rows] = parse(bytes, { bom: true, record_delimiter: '\r\n' });
  expect(heading).toEqual(['Campaign', 'Visitors', 'Share (%)', 'Visits', 'Clicks']);
  expect(rows.sort()).toEqual(
    campaigns.map((name) => [name.startsWith('é') ? name : `'${name}`, '1', '16.7', '1', '0']).sort(),
  );

  const european = await owner.get('/api/analytics/export?table=campaigns&decimal=comma');
  expect(parse(european.bytes, { bom: true, delimiter: ';' })).toContainEqual([campaigns[5], '1', '16,7', '1', '0']);
});

test("raw events are the owner's alone: all of them as NDJSON, and the latest 50", async () => {
  const events = times(1200, (n) => trafficEvent(Date.now() - 2000 + n));
  const owner = await pageWith('UTC', events);
  const { body, headers } = await owner.get('/api/events/export');
  const lines = body
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

  expect(headers.get('transfer-encoding')).toBe('chunked');
  expect(lines.slice(0, 3).map(({ type }) => type)).toEqual(['PageCreated', 'BlockAdded', 'PagePublished']);
  expect(lines.slice(3)).toEqual(
    events.map((event, n) => ({ ...event, stream: `traffic-${owner.user.pageId}`, version: n + 1 })),
  );
  expect(await owner.must('GET', '/api/events/latest')).toEqual(lines.slice(-50).reverse());

  const stranger = await signUp(server);
  expect(await stranger.must('GET', '/api/events/latest')).toEqual([]);
  expect((await stranger.get('/api/events/export')).body).not.toContain(owner.user.pageId);
  expect((await stranger.stats('?range=all')).totalViews).toBe(0);
  expect((await new Client(server).get('/api/events/export')).status).toBe(401);
});
