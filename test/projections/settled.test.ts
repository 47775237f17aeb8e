import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { connectDatabase } from '@backend/platform/database';
import { scratchGeneration } from '@projections/maintenance/scratch';
import { labelOf } from '@projections/traffic/classify/hit';
import { KeyIndex } from '@projections/traffic/scan/key-index';
import { Scanner, TooLong } from '@projections/traffic/scan/scanner';
import { appendHits, dropHits } from '@projections/traffic/segments/write-segments';
import { KeyRuns } from '@projections/traffic/settled/key-runs';
import { settle, takeNotes } from '@projections/traffic/settled/settle';
import { noteStale, nothingSettled, partsIn, settledIn } from '@projections/traffic/settled/settled';
import { trafficProjector } from '@projections/traffic/traffic-projector';
import { newDatabaseUrl } from '../support/database';
import { times } from '../support/wait';

const [DAY, START] = [86_400_000, Date.UTC(2024, 0, 1)];
const [DAYS, HITS_A_DAY] = [12, 5000];
const scratchId = 'settled';
let db, generation;

beforeAll(async () => {
  db = await connectDatabase(`${newDatabaseUrl()}&monitorCommands=true`);
  generation = scratchGeneration(db, trafficProjector, scratchId);
  await generation.create();
});
afterAll(() => db.client.close());

const hex = (n, length) => n.toString(16).padStart(length, '0');
const view = (n, time, { visitor = n, campaign = '(none)' } = {}) => ({
  id: hex(n, 32),
  visitor: hex(visitor, 24),
  view: 0,
  time,
  version: n,
  visibleMs: 0,
  who: labelOf('who', { isDaily: false }),
  arrival: labelOf('arrival', { campaign }),
  action: labelOf('action', { type: 'view', pageVersion: 1, linkId: null, variant: null }),
});
const add = (pageId, hits) => appendHits(new Map([[pageId, hits]]), 1, { generation, log: undefined });
const dayOf = (day) => ({ from: START + day * DAY, to: START + (day + 1) * DAY });
const reportOf = (day) => ({ kind: 'periods', spans: [dayOf(day)], breakdowns: 1 }) as const;
const ask = async (pageId, question, isQuick = false) =>
  (await new Scanner(db, { maxBytes: 1e8, isQuick }).ask({ pageId, question, scratchId })).answer;

async function settledPage() {
  const pageId = randomUUID();
  for (let day = 0; day < DAYS; day++) {
    const campaign = `day ${day}`;
    await add(
      pageId,
      times(HITS_A_DAY, (n) => view(1 + day * HITS_A_DAY + n, START + day * DAY + n, { campaign })),
    );
  }
  await settle(generation, pageId, { before: START + DAYS * DAY, maxBytes: 400 * HITS_A_DAY });
  return pageId;
}

test('a question reads what its period holds, and still knows resends, returning visitors and totals from before', async () => {
  const pageId = await settledPage();
  const today = START + DAYS * DAY;
  await add(pageId, [view(1, today), view(1e6, today, { visitor: 2 }), view(1e6 + 1, today)]);

  const read = { segments: 0, tables: 0, blocks: 0 };
  const count = ({ reply }) => {
    for (const { keys, rows, first } of reply.cursor?.firstBatch ?? [])
      if (keys || rows || first) read[keys ? 'blocks' : rows ? 'tables' : 'segments']++;
  };
  db.client.on('commandSucceeded', count);
  const {
    periods,
    breakdowns: [{ rows }],
  } = await ask(pageId, reportOf(DAYS));
  expect([periods[0].visits, rows.visitor.map(({ name }) => name)]).toEqual([2, ['new', 'returning']]);
  expect(await ask(pageId, { kind: 'totals' })).toEqual({ views: DAYS * HITS_A_DAY + 2, clicks: [] });
  expect(await ask(pageId, { kind: 'unknown', criteria: { campaign: ['day 0'], medium: ['x'] } })).toEqual(['medium']);
  expect(read).toMatchObject({ segments: 3, tables: 0 });
  // One block of each run for each key: three questions fold three hits, and the last looks for two values.
  const { ids, visitors, values } = (await settledIn(generation).findOne({ _id: pageId })).runs;
  expect(read.blocks).toBeLessThanOrEqual(3 * 3 * (ids.length + visitors.length) + 2 * values.length);
  expect(ids.length).toBeLessThan(5);

  expect((await ask(pageId, reportOf(3))).periods[0].visits).toBe(HITS_A_DAY);
  expect(read.tables).toBe(1);
  db.client.off('commandSucceeded', count);
});

test('a hit from before the settled moment has the page settled afresh, by any number at once, and leaves no parts behind', async () => {
  const pageId = await settledPage();
  await add(pageId, [view(1e6, START - DAY, { visitor: 1 })]);

  await expect(ask(pageId, reportOf(0), true)).rejects.toThrow(TooLong);
  for (const {
    breakdowns: [{ rows }],
  } of await Promise.all(times(3, () => ask(pageId, reportOf(0)))))
    expect(rows.visitor.map(({ name, visits }) => [name, visits])).toEqual([
      ['new', HITS_A_DAY - 1],
      ['returning', 1],
    ]);
  const { tables, runs } = await settledIn(generation).findOne({ _id: pageId });
  const listed = [tables, ...Object.values(runs)].flat().map(({ part }) => part);
  expect((await partsIn(generation).distinct('part', { pageId })).sort()).toEqual(listed.sort());
});

test("hits that a killed replay had replaced are settled afresh by the job, once the replay's note is old", async () => {
  const pageId = await settledPage();
  const campaigns = async () => (await ask(pageId, reportOf(0))).breakdowns[0].rows.campaign.map(({ name }) => name);
  await dropHits(pageId, 1, 1, 1, { generation, log: undefined });
  await add(pageId, [view(1, START, { campaign: 'mended' })]);
  await noteStale(generation, pageId);

  await takeNotes(generation, pageId, Date.now() - 60_000);
  expect(await campaigns()).toEqual(['day 0']);
  await takeNotes(generation, pageId, Date.now() + 1);
  expect((await campaigns()).sort()).toEqual(['day 0', 'mended']);
});

test('a live report folds only the newest hits, and agrees with a fresh one through resends and late hits', async () => {
  const pageId = await settledPage();
  const [today, live] = [START + DAYS * DAY, new Scanner(db, { maxBytes: 1e8, isQuick: true })];
  // Ids and visitors repeat, and some are among the settled ones.
  const draws = fc.noBias(
    fc.tuple(fc.nat(400_000), fc.nat(6000), fc.nat(20_000), fc.constantFrom('view', 'click', 'leave')),
  );
  const inHour = (hour, count) =>
    fc.sample(draws, { numRuns: count, seed: hour }).map(([id, visitor, visibleMs, type], n) => ({
      ...view(id, today + Math.floor((hour + n / count) * 3_600_000), { visitor: 58_000 + visitor }),
      view: id % 3,
      visibleMs,
      action: labelOf('action', { type, pageVersion: 1, linkId: 'a', variant: null }),
    }));
  let hitsRead = 0;
  const count = ({ reply }) => {
    for (const { first, hits } of reply.cursor?.firstBatch ?? []) if (first) hitsRead += hits;
  };
  async function readFor(hits) {
    await add(pageId, hits);
    hitsRead = 0;
    db.client.on('commandSucceeded', count);
    const { answer } = await live.ask({ pageId, question: reportOf(DAYS), scratchId });
    db.client.off('commandSucceeded', count);
    expect(answer).toEqual(await ask(pageId, reportOf(DAYS)));
    return hitsRead;
  }

  expect(await readFor(inHour(0, 40_000))).toBe(40_000);
  // It reads the segment in which the kept hits end twice: to count them, and to fold the rest.
  expect(await readFor(inHour(1, 5000))).toBe(5000 + 2 * 8000);
  expect(await readFor(inHour(2, 5000))).toBe(10_000 + 2 * 8000);
  expect(await readFor(inHour(3, 5000))).toBe(5000 + 2 * 5000);
  expect(await readFor([view(1e6, today + 1, { visitor: 61_000 })])).toBeGreaterThan(55_000);
});

test('an index gives the newest value of every key that was added, and nothing for others, however its runs were merged', async () => {
  const additions = fc.array(fc.tuple(fc.nat(3000), fc.constantFrom(1, 40, 700, 3000)), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(additions, async (ranges) => {
      const [settled, newest] = [nothingSettled(randomUUID()), new Map()];
      for (const [step, [from, count]] of ranges.entries()) {
        const keys = Uint32Array.from(times(count, (n) => from + n));
        for (const key of keys) newest.set(key, `stép ${step}`);
        settled.runs.visitors = await new KeyRuns(generation, settled, 'visitors').add(
          { keys, valueAt: () => `stép ${step}` },
          1,
        );
      }
      const [wanted, found] = [new KeyIndex(1), new Map()];
      for (let key = 0; key < newest.size + 6100; key++) wanted.add(Uint32Array.of(key), 0);
      await new KeyRuns(generation, settled, 'visitors').lookUp(wanted, 0, (n, value) => found.set(n - 1, value));
      expect([found.size, [...newest].filter(([key, value]) => found.get(key) !== value)]).toEqual([newest.size, []]);
    }),
    // The example is large enough to be merged in several slices.
    {
      numRuns: 8,
      examples: [
        [
          [
            [0, 60_000],
            [5000, 40_000],
          ],
        ],
      ],
    },
  );
});
