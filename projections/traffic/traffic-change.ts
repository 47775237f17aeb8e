import type { EarlierPeriod } from '@domain/api/analytics';
import type { ExplainQuery } from '@domain/api/explanation';
import { type DayShare, DAYS_TO_LEARN, isOrdinary } from '@domain/explain/variation';
import { clockTime } from '@domain/page/schedule';
import { addDays, dayNumber, daysOf, lengthOf, periodBefore } from '@domain/traffic/period';
import { QUARTER_MS, type Span, spanOfPeriod } from './calendar';
import { criteriaFor } from './criteria';
import { periodsFor, type ReportInput } from './traffic-report';

const earlierOf = (a: string, b: string) => (a < b ? a : b);

/** The change from the period before: its split, and whether it is within the page's ordinary variation. */
export async function trafficChange(input: ReportInput, query: ExplainQuery, now: number) {
  const { page, traffic, asOf } = input;
  const { timeZone } = page;
  const clock = clockTime(asOf ?? now, timeZone);
  const { period, previous = periodBefore(period, clock) } = periodsFor(input, query, now);
  const spanOf = (days: EarlierPeriod) => spanOfPeriod(days, timeZone);
  const spans: [Span, Span] = [spanOf(previous), spanOf(period)];

  const today = clock.slice(0, 10);
  const lastWholeDay = earlierOf(period.to, addDays(today, -1));
  const from = earlierOf(previous.from, addDays(lastWholeDay, 1 - DAYS_TO_LEARN));
  const around = spanOf({ from, to: earlierOf(period.to, addDays(today, 1)) });
  const criteria = criteriaFor(query, page);
  const { split, quarters } = await traffic.ask({
    kind: 'change',
    of: query.of ?? 'clicks',
    spans,
    around,
    criteria,
    asOf,
  });

  const dayOf = (day: string) => spanOf({ from: day, to: day });
  const counts = daysOf({ from, to: lastWholeDay }).map((day) => {
    const [start, end] = [dayOf(day).from, dayOf(day).to].map((time) => (time - around.from) / QUARTER_MS);
    return quarters.subarray(start, end).reduce((sum, count) => sum + count, 0);
  });
  const sharesOf = (days: EarlierPeriod, until: number) =>
    daysOf(days).map((day): DayShare => {
      const span = dayOf(day);
      return [dayNumber(day), Math.min(1, Math.max(0, (until - span.from) / (span.to - span.from)))];
    });
  const compared: [DayShare[], DayShare[]] = [sharesOf(previous, spans[0].to), sharesOf(period, asOf ?? now)];
  // The age is that of the traffic, as earlier days may have been erased or have expired.
  // A seventh of the period before may be missing, as the first day is seldom whole.
  const isOldEnough = traffic.from < dayOf(addDays(previous.from, Math.floor(lengthOf(previous) / 7))).to;
  const isComparable = period.from <= today && isOldEnough && split.totals.some(Boolean);
  const standsOut = isComparable && !isOrdinary(split.totals, { counts, first: dayNumber(from), compared });
  return { period, previous, spans, split, isComparable, isOrdinary: !standsOut };
}
