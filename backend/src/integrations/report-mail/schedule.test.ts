import { nextSending, lastWholePeriod, sendingAfter, sendingIn } from './schedule';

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

test.each([
  ['monthly', '2025-01-01T07:00Z', 'America/Los_Angeles', '2025-01-01T16:00Z'],
  ['monthly', '2025-01-01T16:00Z', 'Europe/Berlin', '2025-01-01T07:00Z'],
  ['weekly', '2025-03-24T19:00Z', 'Pacific/Kiritimati', '2025-03-23T18:00Z'],
] as const)('the %s sending of %s is, in %s, at %s', (cadence, dueAt, zone, moved) => {
  expect(sendingIn(cadence, new Date(dueAt), zone)).toEqual(new Date(moved));
});

test.each([
  ['weekly', '2025-03-23T22:59Z', '2025-03-24T07:00Z'],
  ['weekly', '2025-03-23T23:00Z', '2025-03-31T06:00Z'],
  ['weekly', '2025-03-24T07:00Z', '2025-03-31T06:00Z'],
  ['monthly', '2024-12-31T23:30Z', '2025-02-01T07:00Z'],
] as const)('a %s mail that goes at %s is followed by one of another period, at %s', (cadence, now, next) => {
  expect(sendingAfter(cadence, Date.parse(now), 'Europe/Berlin')).toEqual(new Date(next));
});
