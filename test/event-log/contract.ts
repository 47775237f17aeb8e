import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { MAX_APPEND_BYTES, StreamErased, VersionConflict, type EventLog, type Lane } from '@domain/log/event-log';
import { collect, newEvent } from '../support/events';
import { eventually, times } from '../support/wait';

const newCategory = () =>
  randomUUID().replace(/[^a-f]/g, (digit) => String.fromCharCode(103 + (digit.charCodeAt(0) % 20)));
const newStream = (category = newCategory()) => `${category}-${randomUUID()}`;
const ids = (events) => events.map((event) => event.id);

/** What every adapter must do. Each call of `open` is another connection to the same log. */
export function eventLogContract(open: () => Promise<EventLog>) {
  laneContract(open);

  test('two connections agree on the id of the log, and on its lanes', async () => {
    const [log, other, stream] = [await open(), await open(), newStream()];
    try {
      expect(await log.id()).toMatch(/\S/);
      expect(await other.id()).toBe(await log.id());

      const lane = await log.openLane(3);
      await lane.append(stream, [newEvent()], 'any');
      const lanes = await other.lanes();
      expect(lanes[0]).toBe(other);
      const read = await Promise.all(lanes.map((each) => collect(each.read(stream))));
      expect(read.flat()).toMatchObject([{ lane: lane.number, version: 1 }]);
    } finally {
      await Promise.all([log.close(), other.close()]);
    }
  });
}

/** What the main sequence and each lane must do. */
export function laneContract(open: () => Promise<Lane>) {
  let log: Lane;
  let other: Lane;
  beforeAll(async () => {
    log = await open();
    other = await open();
  });
  afterAll(() => Promise.all([log.close(), other.close()]));

  const followed = async (category, options = {}) =>
    (await collect(log.follow(category, { after: null, until: await log.head(), ...options }))).flat();

  test('events come back as they were written, numbered from 1', async () => {
    const stream = newStream();
    const events = [newEvent({ n: 1 }, { origin: 'app' }), newEvent({ text: '$where ♾️ \u0000', 'a.b': [null] })];
    const appended = await log.append(stream, events, 0);

    const read = await collect(other.read(stream));
    expect(read).toMatchObject(events.map((event, index) => ({ ...event, stream, version: index + 1 })));
    expect(appended).toEqual({ version: 2, position: read[1].position });
    expect(Math.abs(read[0].recordedAt.getTime() - Date.now())).toBeLessThan(60_000);
  });

  test('any JSON survives', async () => {
    const stream = newStream();
    const values = fc.sample(fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.jsonValue({ maxDepth: 3 })), 50);
    await log.append(
      stream,
      values.map((data) => newEvent(data)),
      0,
    );
    const read = await collect(log.read(stream));
    expect(JSON.stringify(read.map((event) => event.data))).toBe(JSON.stringify(values));
  });

  test('a stream is read from any version, in either direction', async () => {
    const stream = newStream();
    await log.append(
      stream,
      times(3, () => newEvent()),
      0,
    );
    await log.append(
      stream,
      times(2, () => newEvent()),
      'any',
    );
    const versions = async (options) => (await collect(log.read(stream, options))).map((event) => event.version);

    expect(await versions({ from: 2 })).toEqual([2, 3, 4, 5]);
    expect(await versions({ from: 6 })).toEqual([]);
    expect(await versions({ backwards: true })).toEqual([5, 4, 3, 2, 1]);
    expect(await versions({ backwards: true, from: 2 })).toEqual([2, 1]);
    expect(await collect(log.read(newStream()))).toEqual([]);
  });

  test.each([0, 1, 3, 99])('a stream at version 2 refuses an append that expects %i', async (expected) => {
    const stream = newStream();
    await log.append(stream, [newEvent(), newEvent()], 0);
    await expect(log.append(stream, [newEvent()], expected)).rejects.toThrow(VersionConflict);
    expect(await collect(log.read(stream))).toHaveLength(2);
  });

  test('connections take turns on one stream without false conflicts', async () => {
    const stream = newStream();
    for (let version = 0; version < 6; version++) {
      expect(await [log, other][version % 2].append(stream, [newEvent()], version)).toMatchObject({
        version: version + 1,
      });
    }
  });

  test('a repeated append succeeds and writes nothing', async () => {
    const stream = newStream();
    const events = [newEvent(), newEvent()];
    const first = await log.append(stream, events, 0);
    await log.append(stream, [newEvent()], 2);

    expect(await other.append(stream, events, 0)).toMatchObject({ version: first.version });
    expect(await collect(log.read(stream))).toHaveLength(3);
  });

  test('of many appends at one version, exactly one wins', async () => {
    const stream = newStream();
    const results = await Promise.allSettled(
      times(40, (n) => [log, other][n % 2].append(stream, [newEvent({ n })], 0)),
    );

    const winner = results.findIndex(({ status }) => status === 'fulfilled');
    expect(results.filter((result) => 'reason' in result && result.reason instanceof VersionConflict)).toHaveLength(39);
    expect(await collect(log.read(stream))).toMatchObject([{ data: { n: winner } }]);
  });

  test('a follower sees every event of competing writers once, in order', async () => {
    const category = newCategory();
    const streams = times(5, () => newStream(category));
    const stop = new AbortController();
    const seen = [];
    const following = (async () => {
      for await (const batch of log.follow(category, { after: null, signal: stop.signal })) seen.push(...batch);
    })();

    const written = times(600, () => newEvent());
    await Promise.all(
      times(20, async (writer) => {
        for (let n = writer; n < written.length; n += 20) {
          await [log, other][writer % 2].append(streams[n % 5], [written[n]], 'any');
        }
      }),
    );
    await eventually(() => expect(seen.length).toBeGreaterThanOrEqual(600));
    stop.abort();
    await following;

    expect(ids(seen).sort()).toEqual(ids(written).sort());
    expect(seen.slice(1).every((event, n) => log.compare(seen[n].position, event.position) < 0)).toBe(true);
    expect(seen.filter((event) => event.stream === streams[0]).map((event) => event.version)).toEqual(
      times(120, (n) => n + 1),
    );
  });

  test('following resumes and stops at any position, also inside an append', async () => {
    const category = newCategory();
    for (const size of [3, 1, 2]) {
      await log.append(
        newStream(category),
        times(size, () => newEvent()),
        0,
      );
      await log.append(newStream(`${category}x`), [newEvent()], 0);
    }
    const all = await followed(category);
    expect(all).toHaveLength(6);

    for (let from = 0; from < 6; from++) {
      for (let to = from; to < 6; to++) {
        const part = await followed(category, { after: all[from].position, until: all[to].position, batchSize: 1 });
        expect(ids(part)).toEqual(ids(all.slice(from + 1, to + 1)));
      }
    }
  });

  test('the head is at or after every acknowledged event', async () => {
    const { position } = await log.append(newStream(), [newEvent(), newEvent()], 0);
    expect(log.compare(await other.head(), position)).toBeGreaterThanOrEqual(0);
    expect(log.compare(position, position)).toBe(0);
  });

  test('an erased stream is empty and closed, and its neighbours are untouched', async () => {
    const category = newCategory();
    const [erased, kept] = [newStream(category), newStream(category)];
    await other.append(erased, [newEvent()], 0);
    await log.append(kept, [newEvent()], 0);
    await log.erase(erased);
    await log.erase(erased);

    expect(await collect(log.read(erased))).toEqual([]);
    await expect(other.append(erased, [newEvent()], 'any')).rejects.toThrow(StreamErased);
    await expect(log.append(erased, [newEvent()], 0)).rejects.toThrow(StreamErased);
    await log.append(kept, [newEvent()], 1);
    expect((await followed(category)).filter((event) => event.stream === kept)).toHaveLength(2);
  });

  test('a truncated stream loses its start, also within one append, and numbers on from its end', async () => {
    const category = newCategory();
    const stream = newStream(category);
    const versions = async (options = {}) => (await collect(log.read(stream, options))).map(({ version }) => version);
    for (const count of [2, 3, 2])
      await log.append(
        stream,
        times(count, () => newEvent()),
        'any',
      );
    const positions = (await collect(log.read(stream))).map(({ position }) => position);

    await log.truncate(stream, 3);
    await log.truncate(stream, 3);
    expect([await versions(), await versions({ backwards: true })]).toEqual([
      [4, 5, 6, 7],
      [7, 6, 5, 4],
    ]);
    expect((await collect(log.read(stream))).map(({ position }) => position)).toEqual(positions.slice(3));

    await log.truncate(stream, 7);
    expect(await versions()).toEqual([]);
    expect(await other.append(stream, [newEvent()], 'any')).toMatchObject({ version: 8 });
    expect(await versions()).toEqual([8]);
    expect((await followed(category)).at(-1).version).toBe(8);
  });

  test('a bad append fails alone', async () => {
    const stream = newStream();
    const results = await Promise.allSettled([
      log.append('$system', [newEvent()], 'any'),
      log.append(stream, [], 'any'),
      log.append(stream, [newEvent({ text: 'x'.repeat(MAX_APPEND_BYTES) })], 'any'),
      log.append(stream, [newEvent({ count: 1n })], 'any'),
      log.append(stream, [newEvent()], 'any'),
    ]);
    expect(results.map(({ status }) => status)).toEqual([...times(4, () => 'rejected'), 'fulfilled']);
    expect(await collect(log.read(stream))).toHaveLength(1);
  });
}
