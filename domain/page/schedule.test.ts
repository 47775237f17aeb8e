import fc from 'fast-check';
import { clockTime, parseSchedule, spanOf, stateAt } from './schedule';

test.each([
  ['2025-06-01T18:00', 'Asia/Kathmandu', '2025-06-01T12:15:00.000Z'],
  ['2025-06-01T18:00:00.000Z', 'Asia/Tokyo', '2025-06-01T18:00:00.000Z'],
  ['2025-06-01', 'US/Central', '2025-06-01T05:00:00.000Z'],
  // Skipped, and repeated.
  ['2024-03-10T02:30', 'America/Toronto', '2024-03-10T07:30:00.000Z'],
  ['2024-11-03T01:30', 'America/Toronto', '2024-11-03T05:30:00.000Z'],
])('%s in %s', (start, timezone, instant) => {
  expect(new Date(spanOf(parseSchedule({ start, timezone }))[0]).toISOString()).toBe(instant);
});

test("a zone's clock time reads back as the same clock time", () => {
  const zones = fc.constantFrom('Australia/Lord_Howe', 'America/St_Johns', 'Europe/Dublin', 'Pacific/Kiritimati');
  fc.assert(
    fc.property(fc.integer({ min: 1.6e12, max: 2e12 }), zones, (time, timezone) => {
      const start = clockTime(time, timezone);
      expect(clockTime(spanOf({ start, timezone })[0], timezone)).toBe(start);
    }),
  );
});

test('the start is included and the end is not, but a bare date ends with its day', () => {
  const schedule = parseSchedule('{"start": "2025-06-01T00:00", "end": "2025-06-01", "timezone": "UTC"}');
  const moments = ['2025-05-31T23:59:59.999Z', '2025-06-01T00:00Z', '2025-06-01T23:59:59.999Z', '2025-06-02T00:00Z'];
  expect(moments.map((moment) => stateAt(schedule, Date.parse(moment)))).toEqual([
    'scheduled',
    'showing',
    'showing',
    'expired',
  ]);
});

test.each([
  [{ start: '2025-06-01T18:00' }, 'needs a timezone'],
  [{ start: '2025-02-30T18:00', timezone: 'UTC' }, 'scheduling.start must be a time'],
  [{ end: 'tomorrow', timezone: 'UTC' }, 'scheduling.end must be a time'],
  [{ start: '2025-06-01T18:00', timezone: 'Mars/Olympus' }, 'Unknown time zone'],
  [{ start: '2025-06-01T18:00', end: '2025-06-01T18:00', timezone: 'UTC' }, 'end must be after the start'],
  ['soon', 'must be an object'],
])('refuses %j', (input, message) => expect(() => parseSchedule(input)).toThrow(message));
