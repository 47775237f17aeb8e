import { once } from 'node:events';
import { connectDatabase, inTransaction } from '@backend/platform/database';
import { countJobs } from '@backend/platform/jobs/count-jobs';
import { doubling, jobsIn, newJob } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { STORES } from '@backend/platform/stores';
import { newDatabaseUrl } from '../support/database';
import { eventually, times } from '../support/wait';

const WORK = { name: 'work', concurrency: 2, backoff: doubling(60, 2) };
const warnings = [];
let db, queues;

beforeAll(async () => {
  db = await connectDatabase(newDatabaseUrl());
  await jobsIn(db).createIndexes(STORES.jobs.indexes);
});
beforeEach(() => (queues = times(2, () => new Jobs(db, { warn: (message) => warnings.push(message) }))));
afterEach(async () => {
  await Promise.all(queues.map((queue) => queue.beforeApplicationShutdown()));
  await jobsIn(db).deleteMany();
});
afterAll(() => db.client.close());

const startAll = () => Promise.all(queues.map((queue) => queue.start()));
const stored = (_id) => jobsIn(db).findOne({ _id });

test('two processes run each job once, and a periodic one once between them', async () => {
  const [ran, swept] = [[], []];
  let started;
  for (const queue of queues) {
    queue.handle(WORK, async ({ n }) => void ran.push(n));
    queue.forDuePages(
      'sweep',
      60_000,
      () => started.then(() => ['p']),
      async (pageId) => swept.push(pageId),
    );
  }
  await jobsIn(db).insertMany(times(100, (n) => newJob(WORK, { n }, { id: `${n}` })));
  await (started = startAll());
  await eventually(async () =>
    expect(await jobsIn(db).find().toArray()).toMatchObject([{ _id: 'sweep', ranAt: expect.anything() }]),
  );
  expect([ran.sort((a, b) => a - b), swept]).toEqual([times(100, (n) => n), ['p']]);
});

test('a group that hangs holds up no other, and a stop hands its jobs back', async () => {
  const [queue] = queues;
  const started = [];
  queue.handle(
    WORK,
    async ({ hangs }, { id, signal }) => void (hangs && started.push(id) && (await once(signal, 'abort'))),
  );
  await queue.addAll(times(50, (n) => newJob(WORK, { hangs: true }, { id: `slow${n}`, groupKey: 'slow' })));
  await queue.add(WORK, {}, { id: 'quick', groupKey: 'quick' });
  expect(await queue.afterFirstRun('quick', 5000)).toBeNull();
  await eventually(() => expect(started).toHaveLength(2));

  await queue.beforeApplicationShutdown();
  const handedBack = { claim: { $exists: false }, ranAt: { $exists: false }, failures: 0, dueAt: { $lte: new Date() } };
  expect(await jobsIn(db).countDocuments(handedBack)).toBe(50);
});

test('a job that is replaced while it runs is run again, with its new data', async () => {
  const [queue] = queues;
  const ran = [];
  queue.handle(WORK, async ({ n }) => {
    if (ran.push(n) === 1) await queue.add(WORK, { n: 2 }, { id: 'one', dueAt: new Date(Date.now() + 60_000) });
  });
  await queue.add(WORK, { n: 1 }, { id: 'one' });
  await eventually(() => expect(ran).toEqual([1]));
  await queue.beforeApplicationShutdown();
  expect(await stored('one')).toMatchObject({ data: { n: 2 } });
});

test('a stop does not wait for a long job, but lets a short one finish', async () => {
  const [queue] = queues;
  const LONG = { ...WORK, name: 'long', isLong: true };
  const signals = {};
  queue.handle(LONG, async (_, { signal }) => void (await once((signals.long = signal), 'abort')));
  queue.handle(WORK, async (_, { signal }) => {
    signals.short = signal;
    await once(signals.long, 'abort');
  });
  await queue.add(LONG, {}, { id: 'long' });
  await eventually(() => expect(signals.long).toBeDefined());
  await queue.add(WORK, {}, { id: 'short' });
  await eventually(() => expect(signals.short).toBeDefined());

  await queue.beforeApplicationShutdown();
  expect(signals.short.aborted).toBe(false);
  expect(await jobsIn(db).find().toArray()).toMatchObject([{ _id: 'long', failures: 0 }]);
});

test('an unexpected error is logged and retried until the rule gives up, and one page does not stop a sweep', async () => {
  const [queue] = queues;
  const swept = [];
  queue.handle(WORK, () => Promise.reject(new Error('Broken')));
  queue.forDuePages(
    'sweep',
    60_000,
    async () => ['bad', 'good'],
    async (id) => (id === 'bad' ? Promise.reject(new Error('Bad')) : swept.push(id)),
  );
  await queue.add(WORK, {}, { id: 'one' });
  expect(await queue.afterFirstRun('one', 5000)).toMatchObject({ failures: 1, dueAt: expect.anything() });
  await jobsIn(db).updateOne({ _id: 'one' }, { $set: { dueAt: new Date(0) } });
  await queue.start();
  await eventually(async () => {
    expect(await stored('one')).toMatchObject({
      failures: 2,
      error: { message: 'Broken' },
      expiresAt: expect.anything(),
    });
    expect(await stored('sweep')).toMatchObject({ error: { message: 'Bad' }, dueAt: expect.anything() });
  });
  expect([(await stored('one')).dueAt, swept, warnings.includes('A job failed: work')]).toEqual([
    undefined,
    ['good'],
    true,
  ]);
});

test('whoever waits for a job takes it over from a process that died', async () => {
  queues[0].handle(WORK, async () => undefined);
  await jobsIn(db).insertOne({ ...newJob(WORK, {}, { id: 'one' }), claim: 'dead' });
  expect(await queues[0].afterFirstRun('one', 5000)).toBeNull();
});

test('a periodic job forgets its failures once it works, and is not late once nothing handles it', async () => {
  const periodic = (name) => ({ ...newJob({ name }, {}, { id: name }), isPeriodic: true, failures: 3 });
  await jobsIn(db).insertMany([periodic('sweep'), periodic('switched-off')]);
  queues[0].forDuePages('sweep', 60_000, async () => []);
  expect(await countJobs(db, queues[0].names)).toMatchObject([{ name: 'sweep', waiting: 1 }]);
  await queues[0].start();
  await eventually(async () => expect(await stored('sweep')).toMatchObject({ failures: 0 }));
  expect(await countJobs(db, queues[0].names)).toEqual([]);
});

test('a job of a transaction that fails does not exist', async () => {
  const failing = inTransaction(db, async (session) => {
    await queues[0].add(WORK, {}, { id: 'one' }, session);
    throw new Error('No');
  });
  await expect(failing).rejects.toThrow('No');
  expect(await stored('one')).toBeNull();
});
