import type { ClientFigures, LinkEra, TopLink } from '../api/analytics';
import type { OverviewRow } from '../api/my-pages';
import type { PromotionReport } from '../api/promotions';
import { intl } from '../messages/formats';
import { type Message, word } from '../messages/message';
import { msg } from '../messages/report.generated';
import { inMajorUnits } from '../payments/format-money';
import { headlineFor } from './daily-counting';
import {
  type Breakdowns,
  byBreakdown,
  type CountryShare,
  type DimensionName,
  DIMENSIONS,
  type Share,
  type SourceShare,
} from './dimensions';
import { HEADLINES } from './headlines';
import type { ResultCounts, Results } from './results';
import { rowName } from './row-names';

/** The report's tables are defined once, for the screen, the CSV files and the command line. */
export interface Table<Title = string, Cell = string> {
  title: Title;
  columns: Column<Title>[];
  rows: (Cell | number)[][];
  /** What tells each row from the others. For a breakdown, that is the value which filters by it. */
  keys?: string[];
}

export interface Column<Title = string> {
  title: Title;
  kind: 'text' | 'count' | 'percent' | 'change';
  /** For a change: the column that it is the change of. */
  of?: number;
  /** Set if its numbers are money. */
  currency?: string;
}

export type Reported = ClientFigures & { results?: Results };

/** A cell can be a list, whose items are set apart by semicolons. */
export type UnwordedTable = Table<Message, string | Message | Message[]>;

export function wordTable({ title, columns, rows, keys }: UnwordedTable, language: string): Table {
  const worded = (text: string | Message | Message[]) =>
    [text]
      .flat()
      .map((each) => word(each, language))
      .join('; ');
  return {
    keys,
    title: worded(title),
    columns: columns.map((column) => ({ ...column, title: worded(column.title) })),
    rows: rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : worded(cell)))),
  };
}

const text = (title: Message) => ({ title, kind: 'text' as const });
const count = (title: Message) => ({ title, kind: 'count' as const });
const percent = (label: Message) => ({ title: msg.withUnit({ label, unit: 'percent' }), kind: 'percent' as const });

const oneDecimal = (value: number) => Math.round(value * 10) / 10;
/** Times in a report already carry the page's offset. */
const localTime = (iso: string) => iso.slice(0, 16).replace('T', ' ');

function breakdownTable(name: DimensionName, report: Breakdowns): UnwordedTable {
  const { breakdown, storedIn } = DIMENSIONS[name];
  const byVisit = storedIn === 'who' ? [] : [count(msg.visitsLabel()), count(msg.clicks())];
  return {
    title: msg.dimensionTitle({ name }),
    columns: [text(msg.dimensionHeading({ name })), count(msg.visitors()), percent(msg.share()), ...byVisit],
    keys: report[breakdown].map((row) => ('code' in row ? row.code : row.name)),
    rows: report[breakdown].map((row: Share | SourceShare | CountryShare) => [
      rowName(name, 'code' in row ? row.code : row.name),
      row.count,
      oneDecimal(row.percentage),
      ...('visits' in row ? [row.visits, row.clicks] : []),
    ]),
  };
}

/** It has a column for each kind of result that either period has, and one for each currency. */
function resultsTable(
  title: Message,
  heading: Message,
  { results, previousRows }: Reported,
  rows: (ResultCounts & { key: string; name: string | Message })[] = [],
): UnwordedTable {
  const earlier = previousRows?.results;
  const counted = (['signups', 'enquiries', 'sales'] as const).filter((name) => results?.[name] || earlier?.[name]);
  const currencies = Object.keys({ ...results?.revenue, ...earlier?.revenue }).sort();
  return {
    title,
    columns: [
      text(heading),
      ...counted.map((name) => count(msg.resultName({ name }))),
      ...currencies.map((currency) => ({ ...count(msg.revenue({ currency })), currency })),
    ],
    keys: rows.map(({ key }) => key),
    rows: rows.map((row) => [
      row.name,
      ...counted.map((name) => row[name]),
      ...currencies.map((currency) => inMajorUnits(row.revenue[currency] ?? 0, currency)),
    ]),
  };
}

const resultsBy = (name: 'referrer' | 'campaign') => (report: Reported) =>
  resultsTable(
    msg.resultsTitle({ by: name }),
    msg.dimensionHeading({ name }),
    report,
    report.results?.[`${name}s`].map((row) => ({ ...row, key: row.name, name: rowName(name, row.name) })),
  );

/** From Monday on. */
export const WEEKDAYS = Array.from({ length: 7 }, (_, index) => msg.weekdayName({ day: index + 1 }));
export const hourText = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

const eraOf = ({ title, url, since, variant, clicks }: LinkEra) =>
  msg.linkEra({ since: intl.date(since.slice(0, 16)), variant: variant ?? 'a', title, url, clicks });

/** Clicks that were shared between a test's titles are put under all of them, never under one. */
export function linkName({ title, history }: Pick<TopLink, 'title' | 'history'>): string {
  const clicked = history.filter(({ clicks }) => clicks > 0);
  return clicked.some(({ variant }) => variant) ? [...new Set(clicked.map((era) => era.title))].join(' / ') : title;
}

export const TABLES = {
  totals: (report) => ({
    title: msg.totalsTitle(),
    columns: [text(msg.figure()), count(msg.value())],
    keys: Object.keys(HEADLINES),
    rows: Object.values(HEADLINES)
      .map((headline) => headlineFor(headline, report))
      .map(({ label, field, unit }) => [msg.withUnit({ label, unit }), oneDecimal(report[field])]),
  }),
  series: ({ series, interval }) => ({
    title: msg.seriesTitle(),
    columns: [text(interval === 'hour' ? msg.hour() : msg.day()), count(msg.views()), count(msg.clicks())],
    rows: series.map(({ start, views, clicks }) => [
      interval === 'hour' ? localTime(start) : start.slice(0, 10),
      views,
      clicks,
    ]),
  }),
  weekHours: ({ weekHours: { views, clicks } }) => ({
    title: msg.weekHoursTitle(),
    columns: [text(msg.weekday()), text(msg.hour()), count(msg.views()), count(msg.clicks())],
    rows: WEEKDAYS.flatMap((name, day) =>
      (views[day] ?? []).map((seen, hour) => [name, hourText(hour), seen, clicks[day]?.[hour] ?? 0]),
    ),
  }),
  topLinks: ({ topLinks }) => ({
    title: msg.topLinksTitle(),
    columns: [
      text(msg.link()),
      count(msg.clicks()),
      percent(msg.clickRate()),
      text(msg.lastClicked()),
      text(msg.address()),
      text(msg.clicksByEra()),
    ],
    keys: topLinks.map(({ linkId }) => linkId),
    rows: topLinks.map(({ title, isDeleted, url, clicks, clickRate, lastClicked, history }) => [
      isDeleted ? msg.deletedLink({ title: linkName({ title, history }) }) : linkName({ title, history }),
      clicks,
      oneDecimal(clickRate),
      localTime(lastClicked),
      url,
      history.map(eraOf),
    ]),
  }),
  ...byBreakdown((name) => (report: Breakdowns) => breakdownTable(name, report)),
  resultsByReferrer: resultsBy('referrer'),
  resultsByCampaign: resultsBy('campaign'),
  resultsByBlock: (report) =>
    resultsTable(
      msg.resultsTitle({ by: 'block' }),
      msg.link(),
      report,
      report.results?.blocks.map((row) => ({ ...row, key: row.blockId })),
    ),
} satisfies Record<string, (report: Reported) => UnwordedTable>;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** Without those of results, unless the report has some. */
export const tablesOf = ({ results, previousRows }: Reported) =>
  TABLE_NAMES.filter((name) => results ?? previousRows?.results ?? !name.startsWith('results'));

export const overviewTable = (pages: OverviewRow[]): UnwordedTable => ({
  title: msg.pagesTitle(),
  columns: [
    ...[msg.username(), msg.name(), msg.state(), msg.role()].map(text),
    ...[msg.views(), msg.clicks(), msg.viewsBefore()].map(count),
    percent(msg.trend()),
    ...[msg.brokenLinks(), msg.unreadMessages(), msg.failingDomains()].map(count),
  ],
  rows: pages.map(({ username, displayName, state, role, views, clicks, previousViews, trend, attention }) => [
    ...[username, displayName, state, role, views, clicks, previousViews],
    trend === null ? '' : oneDecimal(trend),
    ...[attention.brokenLinks, attention.unreadMessages, Number(attention.isDomainFailing)],
  ]),
});

/** By page, and by source. */
export function promotionTables({ pages, sources }: PromotionReport): UnwordedTable[] {
  const figures = [count(msg.visitsLabel()), count(msg.clicks())];
  return [
    {
      title: msg.pagesTitle(),
      columns: [text(msg.name()), ...figures],
      rows: pages.map(({ displayName, username, visits, clicks }) => [`${displayName} (@${username})`, visits, clicks]),
    },
    {
      title: msg.dimensionTitle({ name: 'referrer' }),
      columns: [text(msg.dimensionHeading({ name: 'referrer' })), ...figures],
      rows: sources.map(({ name, visits, clicks }) => [rowName('referrer', name), visits, clicks]),
    },
  ];
}
