import type { RecentCounts, TrafficSummary } from '@domain/api/analytics';
import type { OverviewRange, OverviewRow, PageSummary } from '@domain/api/my-pages';
import { clockTime } from '@domain/page/schedule';
import { DAYS_IN, lastDays, periodBefore } from '@domain/traffic/period';
import { localTime, type Span, spanOfPeriod } from './calendar';
import { countsIn, seriesOf } from './series';
import type { PeriodSums } from './tallies/periods';
import type { PageTraffic } from './tallies/questions';

export const lastDaysSpan = (count: number, now: number, zone: string) =>
  spanOfPeriod(lastDays(count, localTime(now, zone).day), zone);

/** `sums` cover at least the last 30 days. */
export function recentCounts(sums: PeriodSums, now: number, zone: string): RecentCounts {
  const last = (days: number) => countsIn(sums, lastDaysSpan(days, now, zone));
  const [today, week, month] = [last(DAYS_IN.today), last(DAYS_IN.week), last(DAYS_IN.month)];
  return {
    viewsToday: today.views,
    clicksToday: today.clicks,
    viewsThisWeek: week.views,
    clicksThisWeek: week.clicks,
    viewsThisMonth: month.views,
    clicksThisMonth: month.clicks,
  };
}

export async function trafficSummary(traffic: PageTraffic, zone: string, now: number): Promise<TrafficSummary> {
  const [month] = await sumsOf(traffic, [lastDaysSpan(DAYS_IN.month, now, zone)]);
  // Asked second, so that it is never less than the month's.
  const { views, clicks } = await traffic.ask({ kind: 'totals' });
  const totalClicks = clicks.reduce((sum, [, count]) => sum + count, 0);
  return { totalViews: views, totalClicks, ...recentCounts(month, now, zone) };
}

/** A page's row of the overview, counted as in its report. */
export async function trafficTrend(
  traffic: PageTraffic,
  range: OverviewRange,
  zone: string,
  now: number,
): Promise<Omit<OverviewRow, keyof PageSummary | 'attention'>> {
  const period = lastDays(DAYS_IN[range], localTime(now, zone).day);
  const [current, previous] = await sumsOf(traffic, [
    spanOfPeriod(period, zone),
    spanOfPeriod(periodBefore(period, clockTime(now, zone)), zone),
  ]);
  const [{ views, clicks }, previousViews] = [countsIn(current), countsIn(previous).views];
  return {
    views,
    clicks,
    previousViews,
    trend: previousViews > 0 ? (100 * (views - previousViews)) / previousViews : null,
    dailyViews: seriesOf(current, period, 'day', zone).map((point) => point.views),
  };
}

async function sumsOf<const Spans extends Span[]>(traffic: PageTraffic, spans: Spans) {
  return (await traffic.ask({ kind: 'periods', spans })).periods as { [Index in keyof Spans]: PeriodSums };
}
