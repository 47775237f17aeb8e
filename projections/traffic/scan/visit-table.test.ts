import fc from 'fast-check';
import { decode, toSegments } from '../segments/segment';
import { DID, VisitTable } from './visit-table';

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

function fold(hits) {
  const table = new VisitTable(hits.length);
  for (const segment of toSegments('page', hits).map(decode))
    for (let row = 0; row < segment.length; row++) table.add(segment, row);
  return {
    visits: table.visitCount,
    comebacks: table.hits.did.filter((did) => did & DID.comeBack).length,
    visibleMs: table.hits.addedMs.reduce((sum, ms) => sum + ms, 0),
  };
}

test.each([
  ['a gap just under 30 minutes', [hit(0), hit(29.99)], 1],
  ['a gap of 30 minutes', [hit(0), hit(30)], 2],
  ['a leave alone', [hit(0, 'leave')], 0],
  ['a leave that bridges a gap', [hit(0), hit(20, 'leave'), hit(45)], 1],
  ['a leave too late to bridge it', [hit(0), hit(40, 'leave'), hit(45)], 2],
])('%s', (_, hits, visits) => {
  expect(fold(hits)).toMatchObject({ visits, comebacks: Math.max(0, visits - 1) });
});

test('a tab left open adds only its new visible time to a later visit', () => {
  const hits = [
    hit(0),
    hit(1, 'leave', { view: 7, visibleMs: 50_000 }),
    hit(120, 'click', { view: 7, visibleMs: 60_000 }),
  ];
  expect(fold(hits)).toMatchObject({ visits: 2, visibleMs: 60_000 });
});

test('a visit lasts as long as its 20 longest views', () => {
  const report = fc.record({
    view: fc.integer({ min: 1, max: 50 }),
    visibleMs: fc.integer({ min: 5001, max: 90_000 }),
  });
  fc.assert(
    fc.property(fc.array(report, { minLength: 100 }), (reports) => {
      const longest = new Map();
      for (const { view, visibleMs } of reports) longest.set(view, Math.max(visibleMs, longest.get(view) ?? 0));
      const kept = [...longest.values()].sort((a, b) => b - a).slice(0, 20);
      expect(fold(reports.map((fields, minute) => hit(minute, 'view', fields))).visibleMs).toBe(
        kept.reduce((a, b) => a + b),
      );
    }),
  );
});

test('ids that differ in any one bit are different reports', () => {
  const ids = Array.from({ length: 128 }, (_, bit) => (1n << BigInt(bit)).toString(16).padStart(32, '0'));
  expect(fold([...ids, ...ids].map((id, n) => hit(60 * n, 'view', { id }))).visits).toBe(128);
});
