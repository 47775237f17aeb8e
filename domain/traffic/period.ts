import type { EarlierPeriod, Period, RangeName, ReportQuery } from '../api/analytics';
import { invalid } from '../refusal';

// Dates are written `2025-03-31` and belong to no time zone, so their arithmetic is plain.

const DAY_MS = 24 * 60 * 60_000;
const MAX_DAYS = 10_000;
export const FIRST_DAY = '2020-01-01';
export const DAYS_IN: Record<Exclude<RangeName, 'all'>, number> = {
  today: 1,
  week: 7,
  month: 30,
  quarter: 90,
  year: 365,
};

export const dayNumber = (date: string) => Date.parse(date) / DAY_MS;
export const dateOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const addDays = (date: string, days: number) => dateOf(dayNumber(date) + days);

export const lengthOf = ({ from, to }: Period) => dayNumber(to) - dayNumber(from) + 1;

export const daysOf = (period: Period) =>
  Array.from({ length: lengthOf(period) }, (_, index) => addDays(period.from, index));

export const lastDays = (count: number, today: string): Period => ({ from: addDays(today, 1 - count), to: today });

/** `clock` is now in the page's zone, like `2025-03-31T08:33`. A period under way is set against as much of the one before. */
export function periodBefore(period: Period, clock: string): EarlierPeriod {
  const [today, until] = [clock.slice(0, 10), clock.slice(11)];
  const before = (date: string) => addDays(date, -lengthOf(period));
  const isUnderWay = period.from <= today && today <= period.to;
  return { from: before(period.from), ...(isUnderWay ? { to: before(today), until } : { to: before(period.to) }) };
}

export function periodOf({ range, from, to }: ReportQuery, today: string): Period {
  if (from === undefined && to === undefined) {
    return range === 'all' ? { from: FIRST_DAY, to: today } : lastDays(DAYS_IN[range ?? 'month'], today);
  }
  if (range) throw invalid('range_invalid', 'Give either a range, or from and to');
  const period = { from: parseDate(from, 'from'), to: parseDate(to ?? today, 'to') };
  if (period.from > period.to) throw invalid('range_invalid', 'The first day must not be after the last');
  if (lengthOf(period) > MAX_DAYS)
    throw invalid('range_invalid', `A range can span at most ${MAX_DAYS.toLocaleString('en')} days`);
  return period;
}

function parseDate(text: string | undefined, name: string): string {
  // Date.parse lets 30 February roll over, which the round trip catches.
  if (text && /^2\d{3}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text) return text;
  throw invalid('range_invalid', `${name} must be a date in 2000 or later, written like 2025-03-31`);
}
