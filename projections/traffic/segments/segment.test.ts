import { BSON } from 'mongodb';
import { hitsIn, MAX_HITS, toSegments } from './segment';

test('segments give their hits back, and the most with the longest made-up labels still fit a document', () => {
  // JSON spells a lone surrogate in six bytes, more than any real character takes.
  const longest = (n) => `${'\ud800'.repeat(100)}${n}`;
  const hits = Array.from({ length: 2 * MAX_HITS }, (_, n) => ({
    id: n.toString(16).padStart(32, 'f'),
    visitor: n.toString(16).padEnd(24, 'a'),
    view: 2 ** 52 - 1 - n,
    time: Date.UTC(2025, 0) + n,
    version: 2 ** 32 - 1 - n,
    visibleMs: 86_400_000 - n,
    who: JSON.stringify(['desktop', 'b'.repeat(250) + n, 's'.repeat(250), 'DE', false]),
    arrival: JSON.stringify(['referral', longest(n), `\n${longest(n)}`, longest(n), longest(n)]),
    action: JSON.stringify(['click', n, 'l'.repeat(130), null]),
  }));
  const segments = toSegments('page', 1, hits.toReversed());
  expect(Math.max(...segments.map((segment) => BSON.calculateObjectSize(segment)))).toBeLessThan(16 * 2 ** 20);
  expect(JSON.stringify(segments.flatMap(hitsIn))).toBe(JSON.stringify(hits));
});
