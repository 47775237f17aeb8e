import { setTimeout } from 'node:timers/promises';
import { connectDatabase } from '@backend/platform/database';
import { MongoEventLog } from '@backend/platform/event-log/mongo/mongo-event-log';
import { LogUnavailable } from '@domain/log/event-log';
import { skipAhead } from '../support/clock';
import { newDatabaseUrl } from '../support/database';
import { collect, newEvent } from '../support/events';
import { startTcpRelay } from '../support/tcp-relay';
import { times } from '../support/wait';
import { eventLogContract, laneContract } from './contract';

const closers = [];
afterAll(async () => {
  for (const close of closers.reverse()) await close();
});

async function open(url, options = {}) {
  const db = await connectDatabase(`${url}&monitorCommands=true`);
  const log = await MongoEventLog.open(db, { onError: () => undefined, deadlineMs: 20_000, ...options });
  closers.push(
    () => db.client.close(),
    () => log.close(),
  );
  return { db, log };
}

async function openThroughRelay() {
  const url = newDatabaseUrl();
  const relay = await startTcpRelay(Number(new URL(url).port));
  closers.push(relay.close);
  // Off, so that the adapter itself has to settle what became of a write.
  const relayed = `${url.replace(`:${new URL(url).port}/`, `:${relay.port}/`)}&retryWrites=false`;
  return { relay, ...(await open(relayed)) };
}

describe('the contract', () => {
  const url = newDatabaseUrl();
  eventLogContract(async () => (await open(url)).log);
});

describe('the contract, in a traffic lane', () => {
  const url = newDatabaseUrl();
  laneContract(async () => (await open(url)).log.openLane(1));
});

test('writers in lanes of their own never meet', async () => {
  const url = newDatabaseUrl();
  const writers = [await open(url), await open(url)];
  const refused = [];
  for (const { db } of writers)
    db.client.on('commandSucceeded', ({ reply }) => refused.push(...(reply.writeErrors ?? [])));
  await Promise.all(
    writers.map(async ({ log }, n) => {
      const lane = await log.openLane(n + 1);
      for (let version = 1; version <= 20; version++)
        expect(await lane.append('traffic-a', [newEvent()], 'any')).toMatchObject({ version });
    }),
  );
  expect(refused).toEqual([]);
});

test('an empty log has no head, and an id of its own', async () => {
  const [a, b] = [await open(newDatabaseUrl()), await open(newDatabaseUrl())];
  expect(await a.log.head()).toBeNull();
  expect(await a.log.id()).not.toBe(await b.log.id());
});

test('concurrent appends share one journaled write', async () => {
  const { db, log } = await open(newDatabaseUrl());
  const inserts = [];
  db.client.on('commandStarted', ({ command }) => command.insert && inserts.push(command));
  await Promise.all(times(200, (n) => log.append(`traffic-${n % 7}`, [newEvent()], 'any')));

  expect(inserts).toHaveLength(1);
  expect(inserts[0].writeConcern).toMatchObject({ w: 'majority', j: true });
});

test('appends whose confirmation is lost are acknowledged, and stored once', async () => {
  const { log, relay } = await openThroughRelay();
  await log.append('page-a', [newEvent()], 0);

  relay.loseReplyTo('insert');
  await Promise.all([
    log.append('page-a', [newEvent()], 1),
    ...times(30, () => log.append('traffic-a', [newEvent()], 'any')),
  ]);

  expect(relay.lostReplies).toBe(1);
  expect(await collect(log.read('page-a'))).toHaveLength(2);
  expect(await collect(log.read('traffic-a'))).toHaveLength(30);
});

test('a full queue refuses traffic at once, and still takes an edit', async () => {
  const { log } = await open(newDatabaseUrl(), { capacity: 10 });
  const traffic = times(12, () => log.append('traffic-a', [newEvent()], 'any'));
  const [edit, ...results] = await Promise.allSettled([log.append('page-a', [newEvent()], 0), ...traffic]);

  expect(edit.status).toBe('fulfilled');
  expect(results.slice(10)).toEqual(times(2, () => ({ status: 'rejected', reason: expect.any(LogUnavailable) })));
  expect(await collect(log.read('traffic-a'))).toHaveLength(10);
});

test('an append fails at its deadline while the database is silent, and can then be resent', async () => {
  const { log, relay } = await openThroughRelay();
  await log.append('page-a', [newEvent()], 0);
  const events = [newEvent()];

  relay.freeze();
  await expect(skipAhead(20_000, () => log.append('page-a', events, 1))).rejects.toThrow(LogUnavailable);
  relay.thaw();

  expect(await log.append('page-a', events, 1)).toMatchObject({ version: 2 });
  expect(await collect(log.read('page-a'))).toHaveLength(2);
});

test('a writer far behind the head catches up without touching what is there', async () => {
  const url = newDatabaseUrl();
  const [idle, busy] = [(await open(url)).log, (await open(url)).log];
  await idle.append('traffic-a', [newEvent()], 'any');
  await Promise.all(times(2500, () => busy.append('traffic-a', [newEvent()], 'any')));
  expect(await idle.append('traffic-a', [newEvent()], 'any')).toMatchObject({ version: 2502 });
});

test('a follower reads large commits once, however small its batches', async () => {
  const { db, log } = await open(newDatabaseUrl());
  for (let n = 0; n < 5; n++)
    await log.append(
      'traffic-a',
      times(100, () => newEvent()),
      'any',
    );
  const until = await log.head();
  let queries = 0;
  db.client.on('commandStarted', ({ command }) => command.find && queries++);

  const batches = await collect(log.follow('traffic', { after: null, until, batchSize: 10 }));
  expect([batches.length, batches.flat().length, queries]).toEqual([50, 500, 2]);
});

test('another process wakes a follower sooner than its next poll', async () => {
  const url = newDatabaseUrl();
  const [reader, writer] = [(await open(url)).log, (await open(url)).log];
  const batches = reader.follow('page', { after: null })[Symbol.asyncIterator]();
  const delays = [];
  for (let version = 0; version < 5; version++) {
    const next = batches.next();
    await setTimeout(50);
    await writer.append('page-a', [newEvent()], version);
    const start = performance.now();
    await next;
    delays.push(performance.now() - start);
  }
  await batches.return();
  expect(Math.min(...delays)).toBeLessThan(400);
});

test('erasure leaves no data, and no hole for a stale writer to fill', async () => {
  const { db, log } = await open(newDatabaseUrl());
  await log.append('page-a', [newEvent({ bio: 'private words' })], 0);
  await log.append('page-b', [newEvent()], 0);
  await log.erase('page-a');

  const commits = await db.collection('log.commits').find().toArray();
  expect(commits.map(({ _id }) => _id)).toEqual([1, 2, 3]);
  expect(commits[0]).toEqual({ _id: 1 });
});
