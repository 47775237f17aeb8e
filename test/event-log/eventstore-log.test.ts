import { setTimeout } from 'node:timers/promises';
import { status } from '@grpc/grpc-js';
import { LogUnavailable } from '@domain/log/event-log';
import { makeCertificate } from '../support/certificate';
import { skipAhead } from '../support/clock';
import { collect, newEvent } from '../support/events';
import { useDoubles } from '../support/eventstore/use-doubles';
import { eventually, times } from '../support/wait';
import { eventLogContract } from './contract';

const { closers, startDouble, openAt } = useDoubles();

async function open() {
  const double = await startDouble();
  return { double, log: await openAt(double.url) };
}

describe('the contract, against the double', () => {
  let double;
  eventLogContract(async () => openAt((double ??= await startDouble()).url));
});

test("a stream's concurrent traffic shares a call, within the size limit", async () => {
  const { double, log } = await open();
  const before = double.calls.append;
  const appended = await Promise.all(
    times(200, () => log.append('traffic-a', [newEvent({ text: 'x'.repeat(8000) })], 'any')),
  );
  expect(double.calls.append - before).toBe(2);
  expect(appended.map(({ version }) => version)).toEqual(times(200, (n) => n + 1));
});

test('under a lower size limit they go one by one, and only the one that is too big fails', async () => {
  const { double, log } = await open();
  double.maxAppendBytes = 1000;
  const results = await Promise.allSettled(
    [600, 2000, 600].map((size) => log.append('traffic-a', [newEvent({ text: 'x'.repeat(size) })], 'any')),
  );
  expect(results).toMatchObject([
    { status: 'fulfilled' },
    { reason: { message: expect.stringContaining('at most 1000 bytes') } },
    { status: 'fulfilled' },
  ]);
});

test.each(['loseReply', 'staySilent'])(
  'after %s, an append is repeated with the same ids and stored once',
  async (fault) => {
    const { double, log } = await open();
    double.faults = [fault, fault];
    await skipAhead(
      fault === 'staySilent' ? 2500 : 0,
      () =>
        Promise.all([
          log.append('page-a', [newEvent()], 0),
          ...times(5, () => log.append('traffic-a', [newEvent()], 'any')),
        ]),
      () => expect(double.faults).toEqual([]),
    );
    expect([(await collect(log.read('page-a'))).length, (await collect(log.read('traffic-a'))).length]).toEqual([1, 5]);
  },
);

test('with the server gone, an append fails at its deadline', async () => {
  const { double, log } = await open();
  double.close();
  await expect(skipAhead(20_000, () => log.append('page-a', [newEvent()], 0))).rejects.toThrow('not confirmed in time');
  await expect(log.head()).rejects.toThrow(LogUnavailable);
});

test('a read that stalls fails, instead of looking complete', async () => {
  const { double, log } = await open();
  await log.append('page-a', [newEvent(), newEvent()], 0);
  double.stallsReads = true;
  const reading = skipAhead(
    2500,
    () => collect(log.read('page-a')),
    () => expect(double.readSizes).toContain(2),
  );
  await expect(reading).rejects.toThrow(LogUnavailable);
});

test('long streams are read in pages, in both directions', async () => {
  const { log } = await open();
  await log.append(
    'page-a',
    times(1000, () => newEvent()),
    0,
  );
  const versions = async (options) => (await collect(log.read('page-a', options))).map(({ version }) => version);
  expect(await versions({})).toEqual(times(1000, (n) => n + 1));
  expect(await versions({ backwards: true })).toEqual(times(1000, (n) => 1000 - n));
});

test('a slow follower resubscribes after any ending, loses nothing, and ends its call', async () => {
  const { double, log } = await open();
  const endings = [
    () => double.subscriptions.forEach((call) => call.end()),
    () => double.subscriptions.forEach((call) => call.emit('error', { code: status.ABORTED })),
    () => double.dropConnections(),
  ];
  const seen = [];
  const following = (async () => {
    for await (const batch of log.follow('page', { after: null, batchSize: 7 })) {
      if (seen.push(...batch.map(({ version }) => version)) >= 80) break;
      await setTimeout(20);
    }
  })();

  const appendTwenty = () =>
    log.append(
      'page-a',
      times(20, () => newEvent()),
      'any',
    );
  await appendTwenty();
  for (const [round, end] of endings.entries()) {
    // Once the latest events are arriving, and some of them are still buffered.
    await eventually(() => expect(seen.length).toBeGreaterThan(round * 20));
    expect(double.subscriptions.size).toBe(1);
    end();
    await appendTwenty();
  }
  await following;
  expect(seen).toEqual(times(80, (n) => n + 1));
  await eventually(() => expect(double.subscriptions.size).toBe(0));
});

test('a long stretch of other events is crossed only once', async () => {
  const { double, log } = await open();
  const { position: after } = await log.append('page-a', [newEvent()], 0);
  await log.append(
    'traffic-a',
    times(3000, () => newEvent()),
    0,
  );
  const readsToCatchUp = async () => {
    const [until, before] = [await log.head(), double.calls.read];
    return [(await collect(log.follow('page', { after, until }))).flat().length, double.calls.read - before];
  };
  expect(await readsToCatchUp()).toEqual([0, 7]);
  await log.append('page-a', [newEvent()], 1);
  expect(await readsToCatchUp()).toEqual([1, 1]);
});

test('an event that is not JSON gets a schema that no reader knows', async () => {
  const { double, log } = await open();
  double.store.append(
    'page-a',
    [
      {
        id: newEvent().id,
        type: 'PagePublished',
        data: Buffer.from('{oops'),
        metadata: Buffer.from('{"schemaVersion":1}'),
      },
    ],
    'any',
  );
  expect(await collect(log.read('page-a'))).toMatchObject([{ schemaVersion: 0 }]);
});

test('over TLS it trusts the given authority and sends its credentials, and says when either is wrong', async () => {
  const { tls, certFile, remove } = makeCertificate();
  closers.push(remove);
  const { url } = await startDouble({ ...tls, user: 'admin:p@ss' });
  const as = (user) => url.replace('//', `//${user}@`);

  const log = await openAt(`${as('admin:p%40ss')}?tlsCAFile=${certFile}`);
  expect(await log.append('page-a', [newEvent()], 0)).toMatchObject({ version: 1 });
  await expect(openAt(`${as('admin:wrong')}?tlsCAFile=${certFile}`)).rejects.toThrow(/PERMISSION_DENIED/);
  await expect(openAt(as('admin:p%40ss'))).rejects.toThrow(/certificate/);
  await expect(openAt(url)).rejects.toThrow(/give a user and password/);
  await expect(openAt(`${url}?tls=false&throwOnAppendFailure=false`)).rejects.toThrow(/hides conflicts/);
});
