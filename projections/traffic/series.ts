import type { Period, Point, TrafficReport, WeekHours } from '@domain/api/analytics';
import { daysOf } from '@domain/traffic/period';
import { clockHour, endOfDay, HOUR_MS, QUARTER_MS, spanOfPeriod, startOfDay, withOffset, type Span } from './calendar';
import type { PeriodSums } from './tallies/periods';

/** The views and clicks in a part of the period, or in all of it. */
export function countsIn(sums: PeriodSums, { from, to }: Span = sums) {
  const [start, end] = [from, to].map((time) => Math.ceil((time - sums.from) / QUARTER_MS));
  const total = (quarters: Uint32Array) => quarters.subarray(start, end).reduce((sum, count) => sum + count, 0);
  return { views: total(sums.views), clicks: total(sums.clicks) };
}

const spanOfDay = (day: string, zone: string) => spanOfPeriod({ from: day, to: day }, zone);

/** Counted from the start of the day, so that an hour which the clocks repeat stays two hours. */
function hoursOf(day: string, zone: string): Span[] {
  const [start, end] = [startOfDay(day, zone), endOfDay(day, zone)];
  return Array.from({ length: Math.ceil((end - start) / HOUR_MS) }, (_, hour) => ({
    from: start + hour * HOUR_MS,
    to: Math.min(start + (hour + 1) * HOUR_MS, end),
  }));
}

export function seriesOf(sums: PeriodSums, period: Period, interval: TrafficReport['interval'], zone: string): Point[] {
  const spans = interval === 'hour' ? hoursOf(period.from, zone) : daysOf(period).map((day) => spanOfDay(day, zone));
  return spans.map((span) => ({ start: withOffset(span.from, zone), ...countsIn(sums, span) }));
}

export function weekHoursOf(sums: PeriodSums, period: Period, zone: string): WeekHours {
  const week = () => Array.from({ length: 7 }, () => Array<number>(24).fill(0));
  const result = { views: week(), clicks: week() };
  for (const day of daysOf(period)) {
    const span = spanOfDay(day, zone);
    const weekday = (new Date(day).getUTCDay() + 6) % 7;
    for (let time = span.from; time < span.to; time += QUARTER_MS) {
      for (const name of ['views', 'clicks'] as const) {
        const [count, hours] = [sums[name][(time - sums.from) / QUARTER_MS], result[name][weekday]];
        if (!count || !hours) continue;
        const hour = clockHour(time, span, zone);
        hours[hour] = (hours[hour] ?? 0) + count;
      }
    }
  }
  return result;
}
