import { randomUUID } from 'node:crypto';
import { UUID } from 'mongodb';
import { MongoEventLog } from '@backend/platform/event-log/mongo/mongo-event-log';
import { PROJECTORS } from '@projections/projectors';
import { checkpoints, servingGeneration } from '@projections/runner/checkpoint';
import { trafficProjector } from '@projections/traffic/traffic-projector';
import { publishedPage } from '../support/client';
import { collect, newEvent } from '../support/events';
import { addTraffic, trafficEvent, withLog } from '../support/traffic';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer();

const allDocuments = () =>
  server.withDatabase(async (db) => {
    const documents = {};
    for (const projector of PROJECTORS) {
      const generation = await servingGeneration(db, projector);
      for (const name of Object.keys(projector.comparable ?? projector.collections)) {
        const found = projector.comparable?.[name](generation) ?? generation.collection(name).find().sort({ _id: 1 });
        documents[`${projector.name}.${name}`] = await collect(found);
      }
    }
    return documents;
  });

const dropReadModels = (pattern) =>
  server.withDatabase(async (db) => {
    for (const { name } of await db.listCollections({ name: pattern }).toArray()) await db.dropCollection(name);
  });

async function makeHistory() {
  const { owner, visitor, pageId, link } = await publishedPage(server);
  const second = await owner.addLink({ title: 'Tour', url: 'tour@example.com' });
  await owner.must('POST', '/api/social-links', { platform: 'tiktok', username: '@mira' });
  const resent = { id: randomUUID(), type: 'click', linkId: second.id, anonId: 'fan' };
  await Promise.all(times(20, (n) => visitor.track(pageId, n % 4 ? { anonId: `fan ${n % 3}` } : resent)));
  await owner.must('PUT', '/api/links/order', { ids: [second.id, link.id] });
  await owner.must('PATCH', `/api/links/${link.id}`, { isActive: false });
  await owner.must('DELETE', `/api/links/${second.id}`);
  await owner.must('PATCH', '/api/page', {
    username: `${owner.user.username}_2`,
    settings: { theme: 'rose', fontFamily: 'Lato' },
  });
  return pageId;
}

test.each([
  ['with their checkpoints', /^read\./],
  ['but not their checkpoints', /^read\.(pages|traffic)\./],
])('dropping the read models, %s, and starting again gives the same documents', async (_, pattern) => {
  const [pageId] = await Promise.all(times(3, makeHistory));
  const edits = times(100, (n) =>
    newEvent({ changes: { bio: `Enough for a snapshot ${n}` } }, { type: 'ProfileUpdated' }),
  );
  await withLog(server, (log) => log.append(`page-${pageId}`, edits, 'any'));
  await server.caughtUp();
  const before = await allDocuments();
  expect(Object.values(before).map((documents) => documents.length)).not.toContain(0);

  await server.stop();
  await dropReadModels(pattern);
  await server.start();
  await eventually(async () => expect(await allDocuments()).toEqual(before));
});

test('while traffic is built anew, pages are edited and visits recorded, and reports say how far it is', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  // As an earlier version left it, with a live process still holding the lease.
  const earlier = {
    projectorVersion: 1,
    progress: { done: 50, total: 200 },
    holder: { id: 'old', host: 'elsewhere', pid: 1, session: { id: new UUID() } },
  };
  const setCheckpoint = (fields) =>
    server.withDatabase((db) => checkpoints(db).updateOne({ _id: 'traffic' }, { $set: fields }));
  await setCheckpoint({ ...earlier, renewedAt: new Date(Date.now() + 60_000) });

  expect((await visitor.track(pageId)).status).toBe(204);
  expect((await owner.must('PATCH', '/api/page', { bio: 'Meanwhile' })).bio).toBe((await owner.page()).bio);
  expect(await owner.get('/api/analytics')).toMatchObject({
    status: 503,
    body: { code: 'statistics_building', message: expect.stringContaining('25% done') },
  });
  await setCheckpoint({ renewedAt: new Date(0) });
  expect((await owner.stats()).totalViews).toBe(1);
});

test('during an upgrade, the generation before serves and goes on counting, but refuses a filter that it lacks', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  await addTraffic(server, pageId, [trafficEvent(Date.now(), { utm: { campaign: 'spring', medium: 'email' } })]);
  await server.caughtUp();
  const earlier = {
    projectorVersion: 7,
    holder: { id: 'old', host: 'elsewhere', pid: 1, session: { id: new UUID() } },
  };
  const setCheckpoint = (fields) =>
    server.withDatabase((db) => checkpoints(db).updateOne({ _id: 'traffic' }, { $set: fields }));
  await setCheckpoint({ ...earlier, renewedAt: new Date(Date.now() + 60_000) });
  await server.withDatabase(async (db) => {
    const asInFormat2 = { $set: { arrivals: '["direct","Direct","spring"]' }, $unset: { to: true } };
    await (await servingGeneration(db, trafficProjector)).collection('segments').updateMany({ pageId }, asInFormat2);
  });

  await visitor.track(pageId);
  await eventually(async () => expect((await owner.must('GET', '/api/analytics')).totalViews).toBe(2));
  expect((await owner.must('GET', '/api/analytics?campaign=spring')).totalViews).toBe(1);
  expect((await owner.get('/api/analytics?medium=email')).body.code).toBe('statistics_building');

  await setCheckpoint({ renewedAt: new Date(0) });
  expect((await owner.stats('?medium=email')).totalViews).toBe(1);
  expect((await owner.stats()).totalViews).toBe(2);
});

test('an event from a later version stops its projector visibly, and only that one', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  await server.withDatabase(async (db) => {
    const log = await MongoEventLog.open(db, { onError: () => undefined });
    await log.append(`traffic-${pageId}`, [newEvent({}, { type: 'PageViewed', schemaVersion: 99 })], 'any');
    await log.close();
  });

  await eventually(async () =>
    expect(await visitor.get('/health')).toMatchObject({
      status: 503,
      body: {
        projections: [
          { name: 'pages', state: 'running' },
          { name: 'traffic', state: 'stopped', error: expect.stringContaining('schema 99') },
        ],
      },
    }),
  );
  await owner.addLink();
  expect((await owner.page()).links).toHaveLength(2);
});
