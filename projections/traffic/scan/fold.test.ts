import fc from 'fast-check';
import { decode, toSegments } from '../segments/segment';
import { KnownKeys } from '../settled/known-keys';
import { nothingSettled } from '../settled/settled';
import { fold } from './fold';
import { decodeTable } from './visit-table';
import { DID } from './visitor';

const MINUTE = 60_000;
let count = 0;

const hit = (minutes, type = 'view', fields = {}) => ({
  id: (++count).toString(16).padStart(32, '0'),
  visitor: '0'.repeat(24),
  view: 0,
  time: minutes * MINUTE,
  version: count,
  visibleMs: 0,
  who: '[]',
  arrival: '[]',
  action: JSON.stringify([type]),
  ...fields,
});

async function folded(hits) {
  const segments = toSegments('page', 0, hits).map(decode);
  // With nothing settled, it has nothing to look up.
  const known = new KnownKeys(undefined, nothingSettled('page'));
  await known.learn(segments);
  const tables = fold(segments, { from: 0, to: Infinity }, known, 0).tables.map(({ stored }) => decodeTable(stored));
  const begun = tables.flatMap(({ did }) => [...did]).filter((did) => did & DID.beginVisit);
  return {
    visits: begun.length,
    comebacks: begun.filter((did) => did & DID.comeBack).length,
    visibleMs: tables.flatMap(({ addedMs }) => [...addedMs]).reduce((sum, ms) => sum + ms, 0),
  };
}

test.each([
  ['a gap just under 30 minutes', [hit(0), hit(29.99)], 1],
  ['a gap of 30 minutes', [hit(0), hit(30)], 2],
  ['a leave alone', [hit(0, 'leave')], 0],
  ['a leave that bridges a gap', [hit(0), hit(20, 'leave'), hit(45)], 1],
  ['a leave too late to bridge it', [hit(0), hit(40, 'leave'), hit(45)], 2],
])('%s', async (_, hits, visits) => {
  expect(await folded(hits)).toMatchObject({ visits, comebacks: Math.max(0, visits - 1) });
});

test('a tab left open adds only its new visible time to a later visit', async () => {
  const hits = [
    hit(0),
    hit(1, 'leave', { view: 7, visibleMs: 50_000 }),
    hit(120, 'click', { view: 7, visibleMs: 60_000 }),
  ];
  expect(await folded(hits)).toMatchObject({ visits: 2, visibleMs: 60_000 });
});

test('a visit lasts as long as its 20 longest views', async () => {
  const report = fc.record({
    view: fc.integer({ min: 1, max: 50 }),
    visibleMs: fc.integer({ min: 5001, max: 90_000 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(report, { minLength: 100 }), async (reports) => {
      const longest = new Map();
      for (const { view, visibleMs } of reports) longest.set(view, Math.max(visibleMs, longest.get(view) ?? 0));
      const kept = [...longest.values()].sort((a, b) => b - a).slice(0, 20);
      expect((await folded(reports.map((fields, minute) => hit(minute, 'view', fields)))).visibleMs).toBe(
        kept.reduce((a, b) => a + b),
      );
    }),
  );
});

test('ids that differ in any one bit are different reports', async () => {
  const ids = Array.from({ length: 128 }, (_, bit) => (1n << BigInt(bit)).toString(16).padStart(32, '0'));
  expect((await folded([...ids, ...ids].map((id, n) => hit(60 * n, 'view', { id })))).visits).toBe(128);
});
