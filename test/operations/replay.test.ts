import { setTimeout } from 'node:timers/promises';
import { pagesProjector } from '@projections/pages/pages-projector';
import { checkpoints, servingGeneration } from '@projections/runner/checkpoint';
import { settlingNotesIn } from '@projections/traffic/segments/collections';
import { trafficProjector } from '@projections/traffic/traffic-projector';
import { trafficSource } from '@projections/traffic/traffic-source';
import { publishedPage } from '../support/client';
import { casesOf } from '../support/full';
import { launch } from '../support/server';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useServer } from '../support/use-server';
import { asSoonAs, times } from '../support/wait';

const server = useServer();
/** More than a replay takes in one step. */
const HISTORY = 11_000;
let page, username;

beforeAll(async () => {
  page = await publishedPage(server);
  ({ username } = page.owner.user);
  const click = { type: 'LinkClicked', linkId: page.link.id };
  const events = times(HISTORY, (n) =>
    trafficEvent(Date.now() - (HISTORY - n) * 60_000, { visitor: `fan${n % 3000}`, ...(n % 4 === 0 && click) }),
  );
  await addTraffic(server, page.pageId, events);
  await server.caughtUp();
});

const json = async (...args) => {
  const { code, stdout } = await server.run(...args, '--json');
  return { code, ...JSON.parse(stdout) };
};

const damage = () =>
  server.withDatabase(async (db) => {
    const traffic = await servingGeneration(db, trafficProjector);
    const mislabel = { $replaceOne: { input: '$whos', find: 'Safari', replacement: 'Opera' } };
    await traffic.collection('segments').updateOne({ pageId: page.pageId }, [{ $set: { whos: mislabel } }]);
    await (
      await servingGeneration(db, pagesProjector)
    )
      .collection('pages')
      .updateOne({ _id: page.pageId }, { $set: { 'page.bio': 'Wrong' } });
  });

test('under load, replays and checks leave the site serving right numbers', async () => {
  const { owner, visitor, pageId } = page;
  let { totalViews: acknowledged } = await owner.stats();
  let isLoading = true;
  const load = (async () => {
    for (let lastSeen = acknowledged, rounds = 0; isLoading && rounds < 5000; rounds++) {
      const answers = await Promise.all(times(4, (n) => visitor.track(pageId, { anonId: `live ${n}` })));
      acknowledged += answers.filter(({ status }) => status === 204).length;
      const { totalViews } = await owner.must('GET', '/api/analytics/summary');
      expect([totalViews >= lastSeen, totalViews <= acknowledged]).toEqual([true, true]);
      lastSeen = totalViews;
      await setTimeout(50);
    }
  })();

  const commands = (async () => {
    expect(await json('replay', '--verify')).toMatchObject({ code: 0, isClean: true });
    expect(await json('replay')).toMatchObject({
      code: 0,
      replayed: [{ projection: 'pages', events: 3 }, { projection: 'traffic' }],
    });
    expect((await json('replay', 'traffic', '--page', username)).replayed[0].events).toBeGreaterThan(HISTORY);
  })().finally(() => (isLoading = false));
  await Promise.all([load, commands]);

  expect((await owner.stats()).totalViews).toBe(acknowledged);
  expect(await json('replay', '--verify')).toMatchObject({ code: 0 });
}, 180_000);

test('a check names each difference and exits with 3, and replaying the page mends them', async () => {
  const before = await page.owner.stats('?range=all');
  await damage();
  const { code, stdout } = await server.run('replay', '--verify');
  expect(code).toBe(3);
  expect(stdout).toMatch(/pages: 1 of .*differs in page\ntraffic: 1 of .*segments .* differs in digest/s);

  expect((await server.run('replay', '--page', username.toUpperCase())).code).toBe(0);
  expect((await page.owner.page()).bio).toBe('');
  expect((await page.owner.stats('?range=all')).browsers).toEqual(before.browsers);
  expect((await server.run('replay', '--verify')).code).toBe(0);
}, 120_000);

const ENDINGS = [
  ['SIGINT', [], 130],
  ['SIGKILL', [], null],
  ['SIGKILL', ['--page'], null],
] as const;

test.each(casesOf(ENDINGS, ENDINGS.slice(0, 2)))(
  'a replay ended by %s %j harms nothing',
  async (signal, flags, code) => {
    const before = await page.owner.stats('?range=all');
    const progress = () =>
      server.withDatabase(async (db) => {
        const { building, pageSwitches } = await checkpoints(db).findOne({ _id: 'traffic' });
        return { building, pageSwitches };
      });
    const idle = await progress();
    const { child, ended } = launch(
      ['replay', 'traffic', ...flags.flatMap((flag) => [flag, username])],
      server.settings,
    );
    await asSoonAs(async () => expect(await progress()).not.toEqual(idle));
    child.kill(signal);
    expect((await ended).code).toBe(code);
    const isNotedAsStale = await server.withDatabase(async (db) => {
      const { generation } = await trafficSource(db);
      return (await settlingNotesIn(generation).findOne({ pageId: page.pageId, isStale: true })) !== null;
    });
    expect(isNotedAsStale).toBe(flags.length > 0);

    await page.visitor.track(page.pageId);
    expect((await page.owner.stats('?range=all')).totalViews).toBe(before.totalViews + 1);
    expect((await server.run('replay', 'traffic', '--verify')).code).toBe(0);
  },
  120_000,
);

test("with the server stopped, stats catches up and gives the API's report, and a replay works", async () => {
  const { owner, pageId, link } = await publishedPage(server);
  await server.stop();
  await addTraffic(server, pageId, [
    trafficEvent('2024-05-01T10:00Z'),
    trafficEvent('2024-05-01T10:01Z', { type: 'LinkClicked', linkId: link.id }),
  ]);

  const name = owner.user.username;
  const { code, ...report } = await json(
    'stats',
    name,
    '--from',
    '2024-05-01',
    '--to',
    '2024-05-02',
    '--device',
    'mobile',
    '--referrer',
    'Direct',
    '--visitor',
    'new',
    '--country',
    'xx',
    '--link',
    link.id,
  );
  expect((await server.run('stats', name, '--range', 'all')).stdout).toMatch(
    /Total Views\s+1\n.*Click Rate\s+100\.0%.*Prints\s+1\s+100/s,
  );
  expect((await server.run('replay', 'pages')).stdout).toMatch(/^Replayed \d+ events into pages\.\n$/);

  await server.start();
  expect(report).toEqual(
    await owner.stats(
      `?from=2024-05-01&to=2024-05-02&device=mobile&referrer=Direct&visitor=new&country=XX&linkId=${link.id}`,
    ),
  );
  expect(report.totalClicks).toBe(1);
});

test("--as-of uses that moment's events, links and time zone", async () => {
  const { owner, visitor, pageId, link } = await publishedPage(server, { timeZone: 'Asia/Tokyo' });
  await visitor.track(pageId, { type: 'click', linkId: link.id });
  const then = await owner.stats();
  const moment = new Date().toISOString();
  await owner.must('PATCH', `/api/links/${link.id}`, { title: 'Renamed' });
  await owner.must('PATCH', '/api/page', { timeZone: 'America/Lima' });
  await visitor.track(pageId, { type: 'click', linkId: link.id });

  expect(await json('stats', owner.user.username, '--as-of', moment)).toEqual({ code: 0, ...then });
  expect(await owner.stats()).toMatchObject({ timeZone: 'America/Lima', topLinks: [{ title: 'Renamed', clicks: 2 }] });
});

test.each([
  [['stats', 'nobody'], 'page_not_found'],
  [['replay', '--page', 'nobody'], 'page_not_found'],
  [['replay', 'clicks'], 'projection_unknown'],
  [['stats', 'USER', '--as-of', '2024-05-01T10:00'], 'time_invalid'],
  [['stats', 'USER', '--from', 'yesterday'], 'range_invalid'],
  [['stats', 'USER', '--country', 'Germany'], 'country_invalid'],
  [['events', 'export', '--type', 'Viewed'], 'type_unknown'],
  [['events', 'import', 'no-such-file'], 'file_invalid'],
])('%j exits with 2', async (args, code) => {
  expect(await json(...args.map((arg) => arg.replace('USER', username)))).toMatchObject({ code: 2, error: { code } });
});
