import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { TABLE_NAMES } from '@domain/traffic/tables';
import { trafficSource } from '@projections/traffic/traffic-source';
import { Client, publishedPage, signUp } from '../support/client';
import { historyOf, report, SETTINGS, toStored } from '../support/histories';
import { joinAs } from '../support/team';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useSharedServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useSharedServer();
const [ZONE, MOMENT] = SETTINGS[1];
let owner;

beforeAll(async () => {
  owner = await signUp(server, { timeZone: ZONE });
  const reports = fc.sample(report, 600).map((each, n) => ({ ...each, visitor: `${each.visitor}${n % 20}` }));
  await addTraffic(server, owner.user.pageId, historyOf(MOMENT, reports).map(toStored));
  await server.caughtUp();
});

const DUCKDB = process.env.DUCKDB_PATH ?? 'duckdb';
const withDuckDb = process.env.DUCKDB_PATH || !spawnSync(DUCKDB, ['--version']).error ? test : test.skip;

withDuckDb(
  "the manual's DuckDB query on the Parquet export gives the report's totals, under any period and filters",
  async () => {
    const [, sql] = /```sql\n(.*?)```/s.exec(readFileSync(join(__dirname, '../../docs/analytics.md'), 'utf8'));
    const folder = mkdtempSync(join(tmpdir(), 'linkfold-parquet-'));

    try {
      for (const query of [
        'range=all',
        'from=2024-10-27&to=2024-10-27',
        'from=2024-10-25&to=2024-10-28&country=de&referrer=Instagram&visitor=returning&asOf=2024-10-28T12:00Z',
        `range=all&referrer=ig&linkId=${(await owner.stats('?range=all')).topLinks[0].linkId}`,
        'month=2024-10&browser=Nothing',
      ]) {
        const shown = await owner.must('GET', `/api/analytics?${query}`);
        const file = join(folder, `${randomUUID()}.parquet`);
        writeFileSync(file, (await owner.get(`/api/events/export?format=parquet&${query}`)).bytes);
        const filled = sql
          .replace('events.parquet', file)
          .replace('Europe/Berlin', shown.timeZone)
          .replaceAll('2025-11-01', shown.from)
          .replaceAll('2025-11-30', shown.to);
        const [row] = JSON.parse(execFileSync(DUCKDB, ['-json', '-c', filled]).toString());
        const figures = [
          shown.totalViews,
          shown.totalClicks,
          shown.uniqueVisitors,
          shown.uniqueSessions,
          shown.bounceRate,
          shown.averageTimeOnPage,
        ];
        expect(Object.values(row).map(Number)).toEqual(figures.map((figure) => expect.closeTo(figure, 6)));
        expect(shown.totalViews > 0).toBe(!query.includes('Nothing'));
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
);

test('a Parquet export refuses a misspelt filter, and one that is abandoned does not hold up the next', async () => {
  expect((await owner.get('/api/events/export?format=parquet&contry=DE')).body.message).toMatch(
    /no field named contry/,
  );
  const headers = { authorization: `Bearer ${owner.token}` };
  await fetch(`${server.url}/api/events/export?format=parquet`, { headers, signal: AbortSignal.timeout(50) }).catch(
    () => undefined,
  );
  expect(Buffer.from((await owner.get('/api/events/export?format=parquet')).bytes).toString('latin1')).toMatch(
    /^PAR1.*Instagram.*PAR1$/s,
  );
});

test('the ZIP holds every table as its own export gives it', async () => {
  const query = 'range=all&country=DE&decimal=comma';
  const files = unzipSync((await owner.get(`/api/analytics/export?table=all&${query}`)).bytes);
  const names = TABLE_NAMES.filter((name) => !name.startsWith('results'));
  expect(Object.keys(files)).toEqual(names.map((name) => `${name}.csv`));
  for (const name of names)
    expect(Buffer.from(files[`${name}.csv`]).toString()).toBe(
      Buffer.from((await owner.get(`/api/analytics/export?table=${name}&${query}`)).bytes).toString(),
    );
});

test('a recount reports its progress, agrees, and notices one changed label', async () => {
  const { owner, pageId } = await publishedPage(server);
  const events = times(1500, (n) => trafficEvent(Date.now() - 60_000 - n, { visitor: `fan${n % 7}`, country: 'DE' }));
  await addTraffic(server, pageId, [...events, { ...events[0], id: randomUUID() }]);
  await server.caughtUp();
  const recount = async () =>
    (await owner.must('GET', '/api/analytics/recount'))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));

  const totals = { views: 1500, clicks: 0, visitors: 7, visits: 7 };
  expect(await recount()).toEqual([
    ...[0, 1000, 1501].map((done) => ({ done, total: 1501 })),
    { verdict: { agrees: true, events: 1501, shown: totals, recounted: totals } },
  ]);
  await server.withDatabase(async (db) => {
    const { generation } = await trafficSource(db);
    await generation
      .collection('segments')
      .updateMany({ pageId }, [{ $set: { whos: { $replaceOne: { input: '$whos', find: 'DE', replacement: 'FR' } } } }]);
  });
  expect((await recount()).at(-1).verdict).toMatchObject({ agrees: false, shown: totals, recounted: totals });
});

test('a shared link shows its own period and filters to anyone, and no more, until it is revoked or its maker leaves', async () => {
  const analyst = await joinAs(owner, 'analyst');
  const share = (member, query) => member.must('POST', '/api/analytics/shares', query);
  const open = ({ url }, suffix = '') =>
    new Client(server).post('/api/analytics/shares/open', { token: url.split('#token=')[1] + suffix });
  const [october, week] = [
    await share(owner, { month: '2024-10', country: 'de' }),
    await share(analyst, { range: 'week' }),
  ];

  const { viewsToday, viewsThisMonth, changes, ...own } = await owner.must(
    'GET',
    '/api/analytics?month=2024-10&country=DE&compare=true',
  );
  const { body } = await open(october);
  expect(body).toMatchObject({ page: { username: owner.user.username }, query: { month: '2024-10', country: 'DE' } });
  expect(own).toMatchObject(body.report);
  expect(body.report).toMatchObject({ totalViews: own.totalViews, countries: [{ code: 'DE' }] });
  expect(Object.keys(body.report).filter((name) => /Today|This|changes/.test(name))).toEqual([]);
  expect(Object.keys(week.query)).toEqual(['from', 'to']);
  expect((await open(october, 'x')).status).toBe(404);

  expect((await analyst.request('DELETE', `/api/analytics/shares/${october.id}`)).status).toBe(403);
  await owner.must('DELETE', `/api/analytics/shares/${october.id}`);
  await server.run('user', 'block', analyst.user.email);
  expect((await open(week)).status).toBe(404);
  await server.run('user', 'block', '--remove', analyst.user.email);
  expect((await open(week)).status).toBe(200);
  await owner.must('DELETE', `/api/page/members/${analyst.user.id}`);
  expect([(await open(october)).status, (await open(week)).status]).toEqual([404, 404]);
  expect(await owner.must('GET', '/api/analytics/shares')).toEqual([]);
});

test('an A/B test counts each visitor once, under the variant that they saw while it ran', async () => {
  const { owner, visitor, pageId, link } = await publishedPage(server);
  const other = await owner.addLink({ title: 'Other' });
  const { version: before } = await owner.page();
  const { test } = await owner.must('POST', '/api/ab-tests', { blockId: link.id, aspect: 'title', b: 'Buy <prints>' });
  expect((await visitor.get(`/u/${owner.user.username}`)).body).toMatch(
    /data-only="a".*Prints.*data-only="b".*Buy &lt;prints&gt;/s,
  );

  const click = { type: 'click', linkId: link.id };
  for (const fields of [
    { anonId: 'ann', variant: 'b' },
    { anonId: 'ann', variant: 'b', ...click },
    { anonId: 'ann', variant: 'b', ...click },
    { anonId: 'ann', variant: 'b' },
    { anonId: 'bo', variant: 'a' },
    { anonId: 'bo', variant: 'a', ...click, linkId: other.id },
    { anonId: 'from an older tab', variant: 'a', pageVersion: before },
    { anonId: 'opted out', ...click },
    { anonId: 'odd', variant: 'c' },
  ])
    await visitor.track(pageId, fields);
  await owner.must('POST', `/api/ab-tests/${test.id}/end`, { keep: 'b' });
  await visitor.track(pageId, { anonId: 'late', variant: 'a' });
  await server.caughtUp();

  expect(await owner.must('GET', '/api/ab-tests')).toMatchObject([
    { kept: 'b', winner: null, sides: { a: { visitors: 1, clickers: 0 }, b: { visitors: 1, clickers: 1 } } },
  ]);
  expect((await owner.page()).links[0].title).toBe('Buy <prints>');
  expect((await visitor.get(`/u/${owner.user.username}`)).body).not.toContain('data-only');
});
