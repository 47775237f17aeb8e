import { pagesIn, pagesProjector } from '@projections/pages/pages-projector';
import { ownGeneration } from '@projections/runner/checkpoint';
import { publishedPage } from '../support/client';
import { addTraffic, trafficEvent, withLog } from '../support/traffic';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer({ TRAFFIC_RETENTION_DAYS: '30' });
const DAY = 86_400_000;

const storedTraffic = async (owner) =>
  (await owner.must('GET', '/api/events/export')).split('\n').filter((line) => line.includes('"traffic-')).length;
const views = async (owner) => (await owner.stats('?range=all')).totalViews;

test('erased and expired traffic leaves the figures, the export and the disk, no replay brings it back, and counting goes on', async () => {
  const [erased, aging] = [await publishedPage(server), await publishedPage(server)];
  const { owner, visitor, pageId, link } = erased;
  // More than the thread that serves requests would scan, so that another has it in memory.
  await addTraffic(
    server,
    pageId,
    times(9000, (n) => trafficEvent(Date.now() - DAY + n, { visitor: 'to-be-erased' })),
  );
  await visitor.track(pageId, { type: 'click', linkId: link.id });
  await addTraffic(
    server,
    aging.pageId,
    [40, 31, 29, 1].map((days) =>
      trafficEvent(Date.now() - days * DAY, { visitor: days > 30 ? 'to-be-erased' : 'kept' }),
    ),
  );
  expect([await views(owner), (await owner.page()).links[0].clicks, await views(aging.owner)]).toEqual([9000, 1, 4]);

  expect((await owner.request('DELETE', '/api/analytics', { username: 'another' })).body.message).toMatch(
    /Nothing was erased/,
  );
  await owner.must('DELETE', '/api/analytics', { username: `@${owner.user.username.toUpperCase()}` });
  expect([await views(owner), (await owner.page()).links[0].clicks, await storedTraffic(owner)]).toEqual([0, 0, 0]);

  const createdAt = new Date(Date.now() - 60 * DAY).toISOString();
  await server.withDatabase(async (db) =>
    pagesIn(await ownGeneration(db, pagesProjector)).updateOne(
      { _id: pageId },
      { $set: { 'page.createdAt': createdAt } },
    ),
  );
  // Expiry runs at the start, and then daily.
  await server.restart();
  await visitor.track(pageId);
  await eventually(async () => expect(await views(aging.owner)).toBe(2));
  expect(await server.run('replay', 'traffic')).toMatchObject({ code: 0 });
  expect([
    await views(owner),
    await storedTraffic(owner),
    await views(aging.owner),
    await storedTraffic(aging.owner),
  ]).toEqual([1, 1, 2, 2]);

  // The page is old, but its erased days are not days without clicks.
  await visitor.track(pageId, { type: 'click', linkId: link.id });
  await server.caughtUp();
  expect((await owner.page()).createdAt).toBe(createdAt);
  expect(await owner.must('GET', '/api/analytics/explain?range=week')).toMatchObject({ count: 1, isComparable: false });

  await eventually(() =>
    withLog(server, async (log) => {
      for (const lane of await log.lanes()) {
        for await (const events of lane.follow('traffic', { after: null, until: await lane.head() }))
          expect(JSON.stringify(events)).not.toContain('to-be-erased');
      }
    }),
  );
  await server.withDatabase(async (db) =>
    expect(await db.collection('log.commits').countDocuments({ events: /to-be-erased/ })).toBe(0),
  );
});
