import type { EarlierPeriod, Point } from '@domain/api/analytics';
import { LOCALE, t } from '@frontend/lib/language';

// A report's dates are already in the page's time zone. Formatting as UTC keeps them from shifting.
const withYear = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
const withoutYear = new Intl.DateTimeFormat(LOCALE, { month: 'short', day: 'numeric', timeZone: 'UTC' });

export function datesText({ from, to, until }: EarlierPeriod, format = withYear): string {
  const dates = format.formatRange(new Date(from), new Date(to));
  return until ? t('{dates} up to {time}', { dates, time: until }) : dates;
}

const isThisYear = (date: string) => date.startsWith(String(new Date().getFullYear()));

/** Leaves out the year if it is this one. */
export const periodText = (period: EarlierPeriod) =>
  datesText(period, [period.from, period.to].every(isThisYear) ? withoutYear : withYear);

export function pointLabel({ start }: Pick<Point, 'start'>, interval: 'hour' | 'day', showYear: boolean): string {
  return interval === 'hour'
    ? start.slice(11, 16)
    : (showYear ? withYear : withoutYear).format(new Date(start.slice(0, 10)));
}

/** Leaves out the year if it is this one. */
export const dayText = (time: string) => pointLabel({ start: time }, 'day', !isThisYear(time));

const monthFormat = new Intl.DateTimeFormat(LOCALE, { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** `month` is like `2025-03`. */
export const monthText = (month: string) => monthFormat.format(new Date(month));

export const monthName = (month: string) =>
  new Date(month).toLocaleDateString(LOCALE, { month: 'long', timeZone: 'UTC' });
