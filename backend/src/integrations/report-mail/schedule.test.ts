import { nextSending, lastWholePeriod } from './schedule';

test.each([
  ['weekly', '2025-03-24T06:59Z', '2025-03-24T07:00Z', '2025-03-17', '2025-03-23'],
  ['weekly', '2025-03-24T07:00Z', '2025-03-31T06:00Z', '2025-03-17', '2025-03-23'],
  ['weekly', '2025-03-30T22:30Z', '2025-03-31T06:00Z', '2025-03-24', '2025-03-30'],
  ['monthly', '2024-03-01T07:00Z', '2024-04-01T06:00Z', '2024-02-01', '2024-02-29'],
  ['monthly', '2024-12-31T23:30Z', '2025-01-01T07:00Z', '2024-12-01', '2024-12-31'],
] as const)('%s in Berlin at %s is next due at %s, and covers %s to %s', (cadence, now, next, from, to) => {
  expect(nextSending(cadence, Date.parse(now), 'Europe/Berlin')).toEqual(new Date(next));
  expect(lastWholePeriod(cadence, Date.parse(now), 'Europe/Berlin')).toEqual({ from, to });
});
