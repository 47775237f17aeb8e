import type { ClientSession } from 'mongodb';
import type {
  CountryShare,
  EarlierPeriod,
  Figures,
  Period,
  Point,
  RecentCounts,
  ReportQuery,
  Share,
  SourceShare,
  TopLink,
  TrafficReport,
} from '../../domain/api/analytics';
import { clockTime } from '../../domain/page/schedule';
import { DAYS_IN, daysOf, lastDays, lengthOf, periodBefore, periodOf } from '../../domain/traffic/period';
import { changeMarks } from '../pages/history';
import { withBlocks } from '../pages/page-document';
import { pagesIn } from '../pages/pages-projector';
import { linkLabels } from '../pages/pages-queries';
import { ReadModelNotReady } from '../runner/checkpoint';
import type { Generation } from '../runner/generation';
import { endOfDay, HOUR_MS, localTime, startOfDay, withOffset } from './calendar';
import { UNKNOWN_COUNTRY } from './classify/to-hit';
import { partitionsIn } from './documents';
import { RollupReader, type Sums } from './rollup-reader';
import type { Dimension } from './rollups';
import { emptyPartition } from './traffic-projector';

/** Anyone can make up referrers and campaigns. The smallest beyond this many are summed in one row. */
const MAX_ROWS = 1000;
const OTHER = '(other)';

const regions = new Intl.DisplayNames('en', { type: 'region' });

/** The read models that a report is made from: the serving ones, or others built aside. */
export interface ReportSource {
  pages: Generation;
  traffic: Generation;
  session?: ClientSession;
}

export async function openRollups({ pages, traffic, session }: ReportSource, pageId: string, query: ReportQuery) {
  const page = (await pagesIn(pages).findOne({ _id: pageId }, { session }))?.page;
  if (!page) throw new ReadModelNotReady('The page has not been projected yet');
  const partition =
    (await partitionsIn(traffic).findOne({ _id: pageId }, { session })) ?? emptyPartition(pageId, page.timeZone);
  return { page: withBlocks(page), reader: new RollupReader(traffic, partition, query, session) };
}

export async function trafficReport(
  source: ReportSource,
  pageId: string,
  query: ReportQuery,
  now: number,
): Promise<TrafficReport> {
  const { page, reader } = await openRollups(source, pageId, query);
  const { timeZone } = reader.partition;
  const today = localTime(now, timeZone).day;
  const period = periodOf(query, today);
  const interval = lengthOf(period) === 1 ? 'hour' : 'day';
  const earlier = periodBefore(period, clockTime(now, timeZone));
  const figures = await figuresOf(reader, period, interval, { fromFirstData: query.range === 'all' });

  const sourceShares = (dimension: Dimension) => sharesOf(reader, dimension, figures);
  const shares = async (dimension: Dimension) =>
    (await sourceShares(dimension)).map(({ visits, clicks, ...share }) => share);
  const labelOf = linkLabels(source.pages, pageId, page, source.session);
  const topLinks: TopLink[] = [];
  for (const { linkId, clicks, lastClickedAt } of await reader.topLinks(period)) {
    const lastClicked = withOffset(lastClickedAt, timeZone);
    topLinks.push({
      linkId,
      ...(await labelOf(linkId)),
      clicks,
      clickRate: percent(clicks, figures.totalViews),
      lastClicked,
    });
  }
  const points = { starts: figures.series.map(({ start }) => start), end: endOfDay(period.to, timeZone) };

  return {
    timeZone,
    isRegrouping: timeZone !== page.timeZone,
    interval,
    ...(await recentCounts(reader, today)),
    ...figures,
    previous: query.range === 'all' ? null : await figuresOf(reader, earlier, interval),
    changes: await changeMarks(source.pages, pageId, points, source.session),
    topLinks,
    devices: await shares('device'),
    browsers: await shares('browser'),
    operatingSystems: await shares('system'),
    countries: (await shares('country')).map(toCountry),
    sources: await sourceShares('source'),
    referrers: await sourceShares('referrer'),
    campaigns: await sourceShares('campaign'),
  };
}

export async function recentCounts(reader: RollupReader, today: string): Promise<RecentCounts> {
  const days = await reader.days(lastDays(DAYS_IN.month, today));
  const last = (count: number, name: 'views' | 'clicks') =>
    total(
      days.filter(({ key }) => key >= lastDays(count, today).from),
      name,
    );
  return {
    viewsToday: last(DAYS_IN.today, 'views'),
    clicksToday: last(DAYS_IN.today, 'clicks'),
    viewsThisWeek: last(DAYS_IN.week, 'views'),
    clicksThisWeek: last(DAYS_IN.week, 'clicks'),
    viewsThisMonth: last(DAYS_IN.month, 'views'),
    clicksThisMonth: last(DAYS_IN.month, 'clicks'),
  };
}

async function figuresOf(
  reader: RollupReader,
  period: EarlierPeriod,
  interval: TrafficReport['interval'],
  { fromFirstData = false } = {},
): Promise<Figures> {
  const days = await reader.days(period);
  const firstDay = days.reduce((first, { key }) => (key < first ? key : first), period.to);
  const charted = fromFirstData ? { ...period, from: firstDay } : period;
  return {
    ...period,
    totalViews: total(days, 'views'),
    totalClicks: total(days, 'clicks'),
    clickRate: percent(total(days, 'clicks'), total(days, 'views')),
    uniqueVisitors: total(days, 'visitors'),
    dailyVisitors: total(days, 'dailyVisitors'),
    uniqueSessions: total(days, 'visits'),
    bounceRate: percent(total(days, 'bounces'), total(days, 'visits')),
    averageTimeOnPage: total(days, 'visibleMs') / 1000 / (total(days, 'timedVisits') || 1),
    series:
      interval === 'hour' ? await hourlySeries(reader, period) : dailySeries(days, charted, reader.partition.timeZone),
  };
}

function dailySeries(days: Sums[], period: Period, timeZone: string): Point[] {
  return fillGaps(
    days,
    daysOf(period).map((day) => [day, startOfDay(day, timeZone)]),
    timeZone,
  );
}

async function hourlySeries(reader: RollupReader, period: EarlierPeriod): Promise<Point[]> {
  const { timeZone } = reader.partition;
  const start = startOfDay(period.from, timeZone);
  const length = Math.ceil((endOfDay(period.from, timeZone) - start) / HOUR_MS);
  const hours = Array.from({ length }, (_, hour): [string, number] => [String(hour), start + hour * HOUR_MS]);
  return fillGaps(await reader.hours(period), hours, timeZone);
}

function fillGaps(rows: Sums[], buckets: [key: string, start: number][], timeZone: string): Point[] {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  return buckets.map(([key, start]) => {
    const { views = 0, clicks = 0 } = byKey.get(key) ?? {};
    return { start: withOffset(start, timeZone), views, clicks };
  });
}

async function sharesOf(reader: RollupReader, dimension: Dimension, figures: Figures): Promise<SourceShare[]> {
  const rows = await reader.values(dimension, figures, MAX_ROWS);
  const other = {
    key: OTHER,
    visitors: figures.uniqueVisitors - total(rows, 'visitors'),
    visits: figures.uniqueSessions - total(rows, 'visits'),
    clicks: figures.totalClicks - total(rows, 'clicks'),
  };
  return [...rows, ...(rows.length === MAX_ROWS ? [other] : [])]
    .filter(({ visitors, visits, clicks }) => visitors + visits + clicks > 0)
    .map(({ key, visitors, visits, clicks }) => ({
      name: key,
      count: visitors,
      percentage: percent(visitors, figures.uniqueVisitors),
      visits,
      clicks,
    }));
}

function toCountry({ name: code, ...share }: Share): CountryShare {
  return { name: code === UNKNOWN_COUNTRY ? 'Unknown' : (regions.of(code) ?? code), code, ...share };
}

export const total = (rows: Sums[], name: Exclude<keyof Sums, 'key'>) => rows.reduce((sum, row) => sum + row[name], 0);

const percent = (part: number, whole: number) => (whole === 0 ? 0 : (100 * part) / whole);
