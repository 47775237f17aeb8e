import type { EarlierPeriod, Period, ReportQuery } from '../api/analytics';
import { dayExists } from '../fields';
import { msg } from '../messages/report.generated';
import { invalid } from '../refusal';

// Dates are written `2025-03-31` and belong to no time zone, so their arithmetic is plain.

export const DAY_MS = 24 * 60 * 60_000;
const MAX_DAYS = 10_000;
export const FIRST_DAY = '2020-01-01';
export const DAYS_IN = {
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

export function monthOf(date: string, monthsLater = 0): Period {
  const [year = 0, month = 0] = date.split('-').map(Number);
  const firstDay = (offset: number) => Date.UTC(year, month - 1 + monthsLater + offset) / DAY_MS;
  return { from: dateOf(firstDay(0)), to: dateOf(firstDay(1) - 1) };
}

/** The days that a query names, and those that they are compared with. `clock` is as for `periodBefore`. */
export function periodsOf(
  query: ReportQuery,
  clock: string,
  firstDay: string,
): { period: Period; previous?: EarlierPeriod } {
  const { month, from, to, range = 'month' } = query;
  const today = clock.slice(0, 10);
  if ([query.range, month, from ?? to].filter((way) => way !== undefined).length > 1)
    throw invalid('range_invalid', month === undefined ? msg.rangeOrDates() : msg.rangeMonthOrDates());

  const withPrevious = (period: Period) => ({ period, previous: periodBefore(period, clock) });
  if (from !== undefined || to !== undefined) return withPrevious(parseDates(from, to ?? today));
  if (month !== undefined) return calendarMonth(monthOf(parseMonth(month)), clock);
  if (range === 'thisMonth' || range === 'lastMonth')
    return calendarMonth(monthOf(today, range === 'lastMonth' ? -1 : 0), clock);
  return range === 'all' ? { period: { from: firstDay, to: today } } : withPrevious(lastDays(DAYS_IN[range], today));
}

/** Set against the month before: all of it, or while this one is under way, up to the same date and time. */
function calendarMonth(month: Period, clock: string) {
  const [today, until] = [clock.slice(0, 10), clock.slice(11)];
  const before = monthOf(month.from, -1);
  if (today < month.from || today > month.to) return { period: month, previous: before };
  const sameDate = before.from.slice(0, 8) + today.slice(8);
  return {
    period: { ...month, to: today },
    previous: sameDate > before.to ? before : { ...before, to: sameDate, until },
  };
}

function parseMonth(text: string): string {
  if (/^2\d{3}-(0[1-9]|1[0-2])$/.test(text)) return text;
  throw invalid('range_invalid', msg.monthInvalid());
}

function parseDates(from: string | undefined, to: string): Period {
  const period = { from: parseDate(from, 'from'), to: parseDate(to, 'to') };
  if (period.from > period.to) throw invalid('range_invalid', msg.rangeBackwards());
  if (lengthOf(period) > MAX_DAYS) throw invalid('range_invalid', msg.rangeTooLong({ max: MAX_DAYS }));
  return period;
}

export function parseDate(text: string | undefined, name: string): string {
  if (text && /^2\d{3}-\d\d-\d\d$/.test(text) && dayExists(text)) return text;
  throw invalid('range_invalid', msg.dateInvalid({ name }));
}
