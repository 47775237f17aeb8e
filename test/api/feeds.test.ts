import { REACTORS } from '@projections/runner/reactors';
import { projectionStatus } from '@projections/runner/status';
import { useMailSite } from '../support/mail-site';
import { FETCHING, rssOf, startOtherSite } from '../support/other-site';
import { halves } from '../support/pictures';
import { withLog } from '../support/traffic';
import { eventually } from '../support/wait';

let paper;
const site = useMailSite(async () => {
  paper = await startOtherSite();
  return FETCHING;
});
const { server } = site;
afterAll(() => paper.close());

const reactorsCaughtUp = (stores) =>
  eventually(async () =>
    expect(await projectionStatus({ ...stores, projector: { name: REACTORS, category: 'page' } })).toMatchObject({
      lagMs: 0,
    }),
  );

async function pageWithFeed(path) {
  const page = await site.newPage();
  const { owner, visitor } = page;
  // Or the page's earlier events would start a fetch too.
  await withLog(server, (log, db) => reactorsCaughtUp({ db, log }));
  await owner.must('POST', '/api/blocks', { id: 'news', kind: 'feed', url: paper.url + path, count: 2 });
  const latest = async () => (await owner.page()).blocks[1].latest;
  return {
    ...{ ...page, latest },
    html: async () => (await visitor.get(page.path)).body,
    expectTitles: (...titles) =>
      eventually(async () => expect((await latest())?.items.map(({ title }) => title)).toEqual(titles)),
    async refresh() {
      await owner.must('POST', '/api/feeds/refresh');
      await server.jobsDone();
    },
  };
}

test("a newspaper's page keeps itself current through an outage and a restart", async () => {
  const [first, second, third] = ['Flood', 'Q&A: <script>alert(1)</script>Vec<T>', 'Election'];
  const picture = `${paper.url}/photo.png`;
  paper.paths.set('/', { body: '<link rel="alternate" type="application/rss+xml" href="/rss">' });
  paper.paths.set('/rss', rssOf([first, second], picture));
  paper.paths.set('/photo.png', { body: await halves(60, 40).png().toBuffer() });
  const { owner, visitor, pageId, email, latest, html, expectTitles, refresh } = await pageWithFeed('/');
  await expectTitles('Q&A: Vec<T>', first);
  const [{ version }, { items }, before] = [await owner.page(), await latest(), new Date().toISOString()];
  await eventually(async () => expect(await html()).toMatch(/The Courier.*Q&amp;A: Vec&lt;T&gt;.*Flood/));
  expect(await html()).not.toContain(picture);
  expect((await visitor.get(`/pictures/feed/${items[0].pictureId}.webp`)).headers.get('content-type')).toBe(
    'image/webp',
  );

  const other = await pageWithFeed('/rss');
  await other.expectTitles('Q&A: Vec<T>', first);
  await refresh();
  expect(paper.requestsFor('/rss').map(({ status }) => status)).toEqual([200, 200, 304]);

  paper.paths.set('/rss', { status: 503 });
  await refresh();
  expect(await latest()).toMatchObject({ items, problem: expect.stringContaining('503') });
  const told = () => site.smtp.mailTo(email).filter(({ subject }) => subject.includes('feed'));
  expect(told()).toEqual([]);
  await site.change('feeds', {}, { failingSince: new Date(0) });
  for (let round = 0; round < 2; round++) await refresh();
  expect(told()).toHaveLength(1);
  // As after a restore.
  await site.change('feeds', {}, { failingSince: null });
  await refresh();
  await site.change('feeds', {}, { failingSince: new Date(0) });
  await refresh();
  expect(told()).toHaveLength(1);

  await server.stop();
  paper.paths.set('/rss', rssOf([first, second, third], picture));
  await site.change('feeds', {}, { dueAt: new Date(0) });
  await server.start();
  await expectTitles(third, 'Q&A: Vec<T>');
  await other.expectTitles(third, 'Q&A: Vec<T>');
  await eventually(async () => expect(await html()).toMatch(/^(?!.*Flood).*Election/s));
  expect([(await latest()).problem, (await owner.page()).version, paper.requestsFor('/photo').length]).toEqual([
    null,
    version,
    1,
  ]);

  // From a tab that was opened before the change.
  const click = (id) => visitor.track(pageId, { type: 'click', linkId: `news:${id}`, pageVersion: version });
  expect([(await click(items[1].id)).status, (await click('0'.repeat(20))).status]).toEqual([204, 400]);
  expect((await owner.stats()).topLinks).toMatchObject([
    { title: first, url: 'https://paper.example/0', isDeleted: false },
  ]);
  const past = await owner.must('GET', `/api/history/${version}?at=${before}`);
  expect(past.blocks[1].latest.items.map(({ id }) => id)).toEqual(items.map(({ id }) => id));

  paper.paths.set('/rss', { status: 404 }).set('/new', rssOf(['Moved']));
  paper.paths.set('/', { body: '<link rel="alternate" type="application/rss+xml" href="/new">' });
  for (let round = 0; round < 2; round++) await refresh();
  await expectTitles('Moved');
  await server.run('page', 'block', other.owner.user.username, '--reason', 'Spam');
  expect((await visitor.get(`/pictures/feed/${items[0].pictureId}.webp`)).status).toBe(404);
});

test('an address without a feed says so, and shows as a plain link', async () => {
  paper.paths.set('/plain', { body: '<title>No feed</title>' });
  const { latest, html } = await pageWithFeed('/plain');
  await eventually(async () => expect((await latest())?.problem).toContain('No feed was found'));
  expect(await html()).toContain(`href="${paper.url}/plain"`);
});

test("an item's day is that of the page's time zone, unless its feed gives no time", async () => {
  const item = (title, date) =>
    `<item><title>${title}</title><link>https://paper.example/${title}</link><pubDate>${date}</pubDate></item>`;
  const items = item('Evening', 'Fri, 14 Mar 2025 18:00:00 -0700') + item('Timeless', 'Mon, 10 Mar 2025 00:00:00 GMT');
  paper.paths.set('/days', { body: `<rss version="2.0"><channel><title>T</title>${items}</channel></rss>` });
  const { owner, html, expectTitles } = await pageWithFeed('/days');
  await expectTitles('Evening', 'Timeless');
  await owner.must('PATCH', '/api/page', { timeZone: 'America/Los_Angeles' });
  await eventually(async () => expect(await html()).toMatch(/>Mar 14, 2025<.*>Mar 10, 2025</));
});

test("a feed that has just been read does not inherit another page's failure", async () => {
  paper.paths.set('/shared', rssOf(['One']));
  const first = await pageWithFeed('/shared');
  await first.expectTitles('One');
  paper.paths.set('/shared', { status: 503, 'retry-after': '20000' });
  await first.refresh();
  await eventually(async () => expect((await first.latest()).problem).toContain('503'));
  paper.paths.set('/shared', rssOf(['One']));
  const second = await pageWithFeed('/shared');
  await second.expectTitles('One');
  expect((await second.latest()).problem).toBe(null);
});

test('Refresh fetches a picture that could not be had before, though the feed is unchanged', async () => {
  paper.paths.set('/covers', rssOf(['Episode'], `${paper.url}/cover.png`));
  paper.paths.set('/cover.png', { status: 503 });
  const { latest, expectTitles, refresh } = await pageWithFeed('/covers');
  await expectTitles('Episode');
  expect((await latest()).items[0].pictureId).toBeNull();
  paper.paths.set('/cover.png', { body: await halves(60, 40).png().toBuffer() });
  await refresh();
  expect((await latest()).items[0].pictureId).toEqual(expect.any(String));
});
