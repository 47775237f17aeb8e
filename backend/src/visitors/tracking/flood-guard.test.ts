import { DAILY_BEACONS_FOR_ALL_PAGES, FloodGuard, secondsUntilRoom } from './flood-guard';

const NOON = Date.parse('2100-01-10T12:00:00+09:00');
const MIDNIGHT = Date.parse('2100-01-11T00:00:00+09:00');
const VENUE = '192.0.2.1';

function guarded() {
  const guard = new FloodGuard();
  /** How many of `count` reports are let in. */
  return (count, reportAt) => {
    let admitted = 0;
    for (let n = 0; n < count; n++) {
      const { page = 'mira', ip = VENUE, visitor = `fan${n}`, now = NOON } = reportAt(n);
      admitted += Number(guard.admits({ id: page, timeZone: 'Asia/Tokyo' }, ip, visitor, now));
    }
    return admitted;
  };
}

test('a crowd of 5,000 behind one address counts whole, with six reports each, and no more', () => {
  const send = guarded();
  expect(send(30_100, (n) => ({ visitor: `fan${n % 5000}` }))).toBe(30_000);
});

test("a flood of new visitors stops at the bound, for that network and page, until the page's next day", () => {
  const send = guarded();
  expect(send(6000, () => ({}))).toBe(5000);
  const isLetIn = (report) => send(1, () => ({ visitor: 'late', ...report })) === 1;
  expect([{}, { now: MIDNIGHT - 1 }].map(isLetIn)).toEqual([false, false]);
  expect([{ visitor: 'fan7' }, { ip: '192.0.2.2' }, { page: 'theo' }, { now: MIDNIGHT }].every(isLetIn)).toBe(true);
});

test('a new IPv6 subnet for each visitor does not get round it', () => {
  expect(guarded()(6000, (n) => ({ ip: `2001:db8:7:${n.toString(16)}::1` }))).toBe(5000);
});

test('nor does moving from page to page', () => {
  const admitted = guarded()(DAILY_BEACONS_FOR_ALL_PAGES + 10, (n) => ({ page: `p${n >> 14}`, visitor: 'fan' }));
  expect(admitted).toBe(DAILY_BEACONS_FOR_ALL_PAGES);
});

test('a refusal asks to wait for the next day, and just before midnight for longer than a report is kept', () => {
  expect([NOON, MIDNIGHT - 1000].map((now) => secondsUntilRoom('Asia/Tokyo', now))).toEqual([12 * 3600, 3600]);
});
