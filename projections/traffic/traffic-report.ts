import type { EarlierPeriod, Figures, ReportQuery, Rows, TrafficReport } from '@domain/api/analytics';
import { word } from '@domain/messages/message';
import { targetName } from '@domain/page/built-in-names';
import { clockTime } from '@domain/page/schedule';
import type { Page } from '@domain/page/state';
import {
  type Breakdowns,
  byBreakdown,
  type DimensionName,
  type Share,
  type SourceShare,
} from '@domain/traffic/dimensions';
import { countryName, OPEN_FILTERS, OTHER_ROW } from '@domain/traffic/filters';
import { DAYS_IN, lengthOf, periodsOf } from '@domain/traffic/period';
import { changeMarks, versionAt } from '../pages/history';
import { labelsUpTo, type LinkLabel } from '../pages/link-labels';
import { Generation } from '../runner/generation';
import { localTime, spanOfPeriod } from './calendar';
import { criteriaFor } from './criteria';
import { editionsOf } from './editions';
import { LinkEras } from './link-eras';
import { countsIn, seriesOf, weekHoursOf } from './series';
import { MAX_ROWS, type Row } from './tallies/breakdowns';
import type { PeriodRows, PeriodSums } from './tallies/periods';
import type { PageTraffic } from './tallies/questions';
import { topLinksOf } from './top-links';
import { lastDaysSpan, recentCounts } from './traffic-counts';

const NO_SPAN = { from: 0, to: 0 };

/** A page as it is, or as it was at the moment `asOf`. */
export interface ReportInput {
  pageId: string;
  page: Page;
  traffic: PageTraffic;
  asOf?: number;
  /** For the targets that no event names, which are feeds' items. */
  otherLabels?: (linkIds: string[]) => Promise<LinkLabel[]>;
}

/** The days that a query names. All time starts with the page, or with imported traffic from before it. */
export function periodsFor({ page, traffic, asOf }: ReportInput, query: ReportQuery, now: number) {
  const clock = clockTime(asOf ?? now, page.timeZone);
  const firstDay = localTime(Math.min(traffic.from, Date.parse(page.createdAt), asOf ?? now), page.timeZone).day;
  return periodsOf(query, clock, firstDay);
}

/** With `isAllTime`, fixed dates read as `range=all` does: by day, and without a period before. */
export async function trafficReport(
  pages: Generation,
  input: ReportInput,
  query: ReportQuery & { isAllTime?: boolean },
  now: number,
  language: string,
): Promise<TrafficReport> {
  const { pageId, page, traffic, asOf } = input;
  const { timeZone } = page;
  const { period, previous: periodBefore } = periodsFor(input, query, now);
  const previous = query.isAllTime ? undefined : periodBefore;
  const interval = lengthOf(period) === 1 && previous ? 'hour' : 'day';
  const span = spanOfPeriod(period, timeZone);
  const month = lastDaysSpan(DAYS_IN.month, asOf ?? now, timeZone);
  const holdsMonth = span.from <= month.from && span.to >= month.to;
  const spans = [span, previous ? spanOfPeriod(previous, timeZone) : NO_SPAN, holdsMonth ? NO_SPAN : month];

  const criteria = criteriaFor(query, page);
  const { periods, breakdowns } = await traffic.ask({
    kind: 'periods',
    spans,
    criteria,
    asOf,
    breakdowns: previous && query.compare ? 2 : 1,
  });
  const [sums, earlier, recent] = periods as [PeriodSums, PeriodSums, PeriodSums];
  const [counted, countedBefore] = breakdowns as [PeriodRows, PeriodRows?];
  const figures = figuresOf(sums, period, interval, timeZone);
  const points = { starts: figures.series.map(({ start }) => start), end: span.to };
  const linkIds = breakdowns.flatMap(({ links, results }) => [
    ...links.map(({ linkId }) => linkId),
    ...(results?.blocks ?? []).map(({ name }) => name),
  ]);
  const [eras, changes, lastVersion = Infinity] = await Promise.all([
    erasOf(pages, input, [...linkIds, ...(query.linkId ? [query.linkId] : [])], language),
    changeMarks(pages, pageId, page.version, points, language),
    versionAt(pages, pageId, span.to - 1),
  ]);
  const pageVersion = Math.min(lastVersion, page.version);
  const before = previous ? figuresOf(earlier, previous, interval, timeZone) : null;
  const { linkId } = query;
  const linkTitle = linkId && eras.seenBy({ linkId, pageVersion })?.title;
  const isEmpty = figures.totalViews + figures.totalClicks === 0;
  const doubted = OPEN_FILTERS.filter((name) => query[name] && (name === 'linkId' ? !linkTitle : isEmpty));
  const unknown = doubted.length > 0 ? await traffic.ask({ kind: 'unknown', criteria }) : [];
  const unknownFilters = doubted.filter((name) => unknown.includes(name));

  return {
    timeZone,
    isRegrouping: false,
    interval,
    ...recentCounts(holdsMonth ? sums : recent, asOf ?? now, timeZone),
    ...figures,
    previous: before,
    changes,
    pageVersion,
    ...(lengthOf(period) === 1 && {
      editions: editionsOf(counted.links, eras, page, { ...span, lastVersion: pageVersion }),
    }),
    ...(linkId && linkTitle && { link: { linkId, title: linkTitle } }),
    ...(unknownFilters.length > 0 && { unknownFilters }),
    weekHours: weekHoursOf(sums, period, timeZone),
    ...rowsOf(counted, figures, { eras, page, pageVersion }),
    ...(before && countedBefore && { previousRows: rowsOf(countedBefore, before, { eras, page, pageVersion }) }),
  };
}

/** What those links have been called. */
export async function erasOf(
  pages: Generation,
  input: ReportInput,
  ids: string[],
  language: string,
): Promise<LinkEras> {
  const [{ pageId, page }, linkIds] = [input, [...new Set(ids)]];
  const [labels, others = []] = await Promise.all([
    labelsUpTo(pages, pageId, page.version, linkIds),
    input.otherLabels?.(linkIds),
  ]);
  const items = [...page.blocks.items, ...page.socialLinks.items];
  const worded = labels.map((each) => ({ ...each, title: word(targetName(items, each.linkId, each.title), language) }));
  return new LinkEras([...worded, ...others]);
}

function rowsOf(
  { rows, links, results }: PeriodRows,
  figures: Figures,
  { eras, page, pageVersion }: { eras: LinkEras; page: Page; pageVersion: number },
): Rows {
  const blocks = results?.blocks.map((row) => ({
    ...row,
    blockId: row.name,
    name: eras.seenBy({ linkId: row.name, pageVersion })?.title ?? row.name,
  }));
  return {
    topLinks: topLinksOf(links, eras, page).map((link) => ({
      ...link,
      clickRate: percent(link.clicks, figures.totalViews),
    })),
    ...breakdownsOf(rows, figures),
    ...(results && blocks && { results: { ...results, blocks } }),
  };
}

function figuresOf(
  sums: PeriodSums,
  period: EarlierPeriod,
  interval: TrafficReport['interval'],
  zone: string,
): Figures {
  const { views, clicks } = countsIn(sums);
  return {
    ...period,
    totalViews: views,
    totalClicks: clicks,
    clickRate: percent(clicks, views),
    uniqueVisitors: sums.visitors,
    dailyVisitors: sums.dailyVisitors,
    uniqueSessions: sums.visits,
    bounceRate: percent(sums.bounces, sums.visits),
    averageTimeOnPage: sums.visibleMs / 1000 / (sums.timedVisits || 1),
    series: seriesOf(sums, period, interval, zone),
  };
}

function breakdownsOf(rows: Record<DimensionName, Row[]>, figures: Figures): Breakdowns {
  const all = byBreakdown((name, { storedIn }): Share[] => {
    const shares = sharesOf(rows[name], figures);
    // Only visitors are counted by who they are.
    return storedIn === 'who' ? shares.map(({ visits, clicks, ...share }) => share) : shares;
  });
  const countries = all.countries.map(({ name: code, ...share }) => ({ name: countryName(code), code, ...share }));
  return { ...all, countries } as Breakdowns;
}

function sharesOf(rows: Row[], figures: Figures): SourceShare[] {
  const total = (name: Exclude<keyof Row, 'name'>) => rows.reduce((sum, row) => sum + row[name], 0);
  const other = {
    name: OTHER_ROW,
    visitors: figures.uniqueVisitors - total('visitors'),
    visits: figures.uniqueSessions - total('visits'),
    clicks: figures.totalClicks - total('clicks'),
  };
  return [...rows, ...(rows.length === MAX_ROWS ? [other] : [])]
    .filter(({ visitors, visits, clicks }) => visitors + visits + clicks > 0)
    .map(({ name, visitors, visits, clicks }) => ({
      name,
      count: visitors,
      percentage: percent(visitors, figures.uniqueVisitors),
      visits,
      clicks,
    }));
}

const percent = (part: number, whole: number) => (whole === 0 ? 0 : (100 * part) / whole);
