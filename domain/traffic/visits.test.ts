import { advance } from './visits';

const MINUTE = 60_000;
const hit = (id, minutes, fields = {}) => ({
  id: String(id),
  time: minutes * MINUTE,
  type: 'view',
  device: 'mobile',
  ...fields,
});

function fold(hits) {
  const totals = {};
  let visitor;
  for (const next of hits) {
    const step = advance(visitor, next, '2025-01-01');
    visitor = step.visitor;
    for (const effect of step.effects) totals[effect.kind] = (totals[effect.kind] ?? 0) + (effect.addedMs ?? 1);
  }
  return { visitor, totals };
}

test.each([
  ['a gap just under 30 minutes', [hit(1, 0), hit(2, 29.99)], 1],
  ['a gap of 30 minutes', [hit(1, 0), hit(2, 30)], 2],
  ['a leave alone', [hit(1, 0, { type: 'leave' })], undefined],
  ['a leave that bridges a gap', [hit(1, 0), hit(2, 20, { type: 'leave' }), hit(3, 45)], 1],
  ['a leave too late to bridge it', [hit(1, 0), hit(2, 40, { type: 'leave' }), hit(3, 45)], 2],
])('%s', (_, hits, visits) => {
  expect(fold(hits).totals.visit).toBe(visits);
});

test('a tab left open adds only its new visible time to a later visit', () => {
  const report = (id, minutes, type, visibleMs) => hit(id, minutes, { type, viewId: 'tab', visibleMs });
  const { totals } = fold([hit(1, 0), report(2, 1, 'leave', 50_000), report(3, 120, 'click', 60_000)]);
  expect(totals).toMatchObject({ visit: 2, visibleTime: 60_000 });
});

test("a visitor's state stays small, however much they send", () => {
  const hits = Array.from({ length: 5000 }, (_, n) =>
    hit(n, n + Math.floor(n / 500) * 60, { viewId: `view ${n}`, visibleMs: 9000 }),
  );
  expect(JSON.stringify(fold(hits).visitor).length).toBeLessThan(1500);
});
