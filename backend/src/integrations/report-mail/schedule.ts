import { DateTime } from 'luxon';
import type { Period } from '@domain/api/analytics';
import type { Frequency } from '@domain/api/report-mail';
import { DAY_MS } from '@domain/traffic/period';

export type Cadence = Exclude<Frequency, 'off'>;

const UNITS = { weekly: 'week', monthly: 'month' } as const;
const SEND_AT_HOUR = 8;

/** The next Monday, or first of a month, at 8:00 in the page's time zone. */
export function nextSending(cadence: Cadence, now: number, zone: string): Date {
  const unit = UNITS[cadence];
  const start = DateTime.fromMillis(now, { zone }).startOf(unit);
  const thisOne = start.set({ hour: SEND_AT_HOUR });
  return (thisOne.toMillis() > now ? thisOne : start.plus({ [unit]: 1 }).set({ hour: SEND_AT_HOUR })).toJSDate();
}

/** The one after a mail that goes now. A late one that goes before 8:00 on a Monday or a first already covers that day's period. */
export const sendingAfter = (cadence: Cadence, now: number, zone: string) =>
  nextSending(cadence, DateTime.fromMillis(now, { zone }).endOf(UNITS[cadence]).toMillis(), zone);

/** The same sending by another zone's clocks, which are less than two days apart. It may be past. */
export const sendingIn = (cadence: Cadence, dueAt: Date, zone: string) =>
  nextSending(cadence, dueAt.getTime() - 2 * DAY_MS, zone);

/** The last whole week or month. */
export function lastWholePeriod(cadence: Cadence, now: number, zone: string): Period {
  const lastDay = DateTime.fromMillis(now, { zone }).startOf(UNITS[cadence]).minus({ days: 1 });
  return { from: lastDay.startOf(UNITS[cadence]).toFormat('yyyy-MM-dd'), to: lastDay.toFormat('yyyy-MM-dd') };
}
