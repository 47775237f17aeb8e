import { Binary, UUID } from 'mongodb';
import { connectDatabase } from '@backend/platform/database';
import { MongoEventLog } from '@backend/platform/event-log/mongo/mongo-event-log';
import { checkpoints, servingGeneration } from '@projections/runner/checkpoint';
import { Generation } from '@projections/runner/generation';
import { Lease, LeaseLost } from '@projections/runner/lease';
import { Rebuild } from '@projections/runner/rebuild';
import { runProjection } from '@projections/runner/runner';
import { projectionStatus } from '@projections/runner/status';
import { newDatabaseUrl } from '../support/database';
import { newEvent } from '../support/events';
import { eventually, times } from '../support/wait';

/** Not idempotent on purpose: an event handled twice, or not at all, shows in the sum. */
const adder = (version = 1, factor = 1) => ({
  name: 'sum',
  version,
  category: 'page' as const,
  collections: { totals: [] },
  erase: async () => undefined,
  async project(events, { generation, session }) {
    for (const { data } of events) {
      await generation
        .collection('totals')
        .updateOne({ _id: 'sum' }, { $inc: { sum: (data.n ?? 0) * factor } }, { upsert: true, session });
      if (data.isUnreadable) throw new Error('cannot read this one');
    }
    return [];
  },
});

let db, log, stops;
beforeEach(async () => {
  db = await connectDatabase(newDatabaseUrl());
  log = await MongoEventLog.open(db, { onError: () => undefined });
  stops = [];
});
afterEach(async () => {
  await Promise.all(stops.map((stop) => stop()));
  await log.close();
  await db.client.close();
});

function run(projector = adder()) {
  const controller = new AbortController();
  const running = runProjection({ projector, log, db }, controller.signal, () => undefined);
  const stop = () => (controller.abort(), running);
  stops.push(stop);
  return stop;
}

const add = (n, data = {}) => log.append('page-a', [newEvent({ n, ...data })], 'any');
/** With the status's read concern: a weaker read sees a batch before it is journaled, and so before the status does. */
async function sum() {
  const totals = (await servingGeneration(db, adder())).collection('totals');
  return (await totals.findOne({}, { readConcern: 'majority' }))?.sum;
}
const sumReaches = (expected) => eventually(async () => expect(await sum()).toBe(expected));
const status = (projector = adder()) => projectionStatus({ projector, log, db });

test('runners that come and go handle each event once', async () => {
  let stop = run();
  for (let round = 1; round <= 4; round++) {
    const next = run();
    await Promise.all(times(25, () => add(1)));
    await sumReaches(round * 25);
    await stop();
    stop = next;
  }
  expect(await status()).toEqual({ name: 'sum', state: 'running', lagMs: 0 });
  expect(await sum()).toBe(100);
});

test('an unreadable event stops the projector visibly, and its batch leaves no trace', async () => {
  run();
  await add(1);
  await sumReaches(1);
  await add(10, { isUnreadable: true });
  await add(100);

  await eventually(async () =>
    expect(await status()).toMatchObject({ state: 'stopped', error: 'cannot read this one' }),
  );
  expect(await sum()).toBe(1);
});

test('a new projector version rebuilds, switches, and drops the old generation', async () => {
  const stop = run();
  await add(2);
  await sumReaches(2);
  await stop();
  expect(await status(adder(2))).toMatchObject({ state: 'rebuilding' });

  run(adder(2, 10));
  await add(3);
  await sumReaches(50);
  await eventually(async () => expect(await Generation.all(db, adder())).toHaveLength(1));
});

test('an older version leaves a newer read model alone', async () => {
  const stop = run(adder(2, 10));
  await add(1);
  await sumReaches(10);
  await stop();

  run(adder(1));
  await eventually(async () => expect((await status()).error).toMatch(/newer version/));
  expect(await sum()).toBe(10);
});

test('a rebuild under load never serves a smaller sum, and loses nothing', async () => {
  run();
  await add(1);
  await sumReaches(1);
  let added = 1;
  let isRebuilding = true;
  const readings = [];
  const load = (async () => {
    while (isRebuilding) {
      await add(1);
      added++;
      readings.push(await sum());
    }
  })();

  const rebuild = await Rebuild.begin({ projector: adder(), log, db });
  await rebuild.catchUp();
  const lease = await Lease.acquire(db, 'sum', { force: true });
  await rebuild.serve(lease);
  await lease.release();
  isRebuilding = false;
  await load;

  await sumReaches(added);
  expect((await servingGeneration(db, adder())).id).toBe(rebuild.generation.id);
  expect(readings).toEqual([...readings].sort((a, b) => a - b));
});

test('a holder that lost its lease cannot commit', async () => {
  const first = await Lease.acquire(db, 'sum');
  expect(await Lease.acquire(db, 'sum')).toBeUndefined();
  const second = await Lease.acquire(db, 'sum', { force: true });

  await expect(first.commit({ position: '1:0' }, async () => undefined)).rejects.toThrow(LeaseLost);
  await Promise.all([first.release(), second.release()]);
});

test('a holder that died inside a transaction on another machine is taken over', async () => {
  const session = db.client.startSession();
  const holder = { id: 'gone', host: 'elsewhere', pid: 1, session: session.id };
  await checkpoints(db).insertOne({ _id: 'sum', position: null, holder, renewedAt: new Date(Date.now() - 60_000) });
  session.startTransaction();
  await checkpoints(db).updateOne({ _id: 'sum' }, { $set: { position: '9:0' } }, { session });

  await add(1);
  run();
  // Sooner than mongod would end the transaction by itself.
  await eventually(async () => expect(await sum()).toBe(1), 8000);
  await expect(session.commitTransaction()).rejects.toThrow();
  await session.endSession();
});

test('a database that refuses killSessions, as hosted ones do, still lets a dead holder be taken over', async () => {
  const [user, password] = [`limited-${db.databaseName}`, 'secret'];
  await db.command({ createUser: user, pwd: password, roles: ['readWrite'], mechanisms: ['SCRAM-SHA-1'] });
  const url = Object.assign(new URL(newDatabaseUrl()), { username: user, password, pathname: db.databaseName });
  url.searchParams.set('authSource', db.databaseName);
  const limited = await connectDatabase(url.href);
  // The session of another user, which this one may not kill.
  const session = { id: new UUID(), uid: new Binary(Buffer.alloc(32)) };
  await expect(limited.admin().command({ killSessions: [session] })).rejects.toThrow();

  const holder = { id: 'gone', host: 'elsewhere', pid: 1, session };
  await checkpoints(db).insertOne({ _id: 'sum', position: null, holder, renewedAt: new Date(0) });
  const lease = await Lease.acquire(limited, 'sum');
  expect(lease.checkpoint.holder.id).not.toBe('gone');
  await lease.release();
  await limited.client.close();
});

test('a projector that leaves events waiting is stalled, until it moves again', async () => {
  const stop = run();
  await add(1);
  await sumReaches(1);
  await stop();
  await add(1);
  expect((await status()).state).toBe('running');

  const longAgo = new Date(Date.now() - 31_000);
  await db.collection('log.commits').updateMany({}, { $set: { recordedAt: longAgo } });
  // A long backlog is no stall while it is being worked off.
  expect((await status()).state).toBe('running');
  await checkpoints(db).updateOne({ _id: 'sum' }, { $set: { advancedAt: longAgo } });
  expect(await status()).toMatchObject({ state: 'stalled', error: expect.stringContaining('none has been handled') });

  run();
  await sumReaches(2);
  expect((await status()).state).toBe('running');
});
