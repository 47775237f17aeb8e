import type { EarlierPeriod, Point } from '@domain/api/analytics';

// A report's dates are already in the page's time zone. Formatting as UTC keeps them from shifting.
const withYear = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });
const withoutYear = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

export function periodText({ from, to, until }: EarlierPeriod): string {
  const isThisYear = [from, to].every((date) => date.startsWith(String(new Date().getFullYear())));
  const days = (isThisYear ? withoutYear : withYear).formatRange(new Date(from), new Date(to));
  return until ? `${days} up to ${until}` : days;
}

/** Always with the year, for paper. */
export const datesText = ({ from, to, until }: EarlierPeriod) =>
  withYear.formatRange(new Date(from), new Date(to)) + (until ? ` up to ${until}` : '');

export function pointLabel({ start }: Pick<Point, 'start'>, interval: 'hour' | 'day', showYear: boolean): string {
  return interval === 'hour'
    ? start.slice(11, 16)
    : (showYear ? withYear : withoutYear).format(new Date(start.slice(0, 10)));
}

const monthFormat = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** `month` is like `2025-03`. */
export const monthText = (month: string) => monthFormat.format(new Date(month));
