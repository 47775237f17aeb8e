import type { ClientFigures, LinkEra, TopLink } from '../api/analytics';
import { capitalized } from '../text';
import {
  type Breakdowns,
  byBreakdown,
  type DimensionName,
  DIMENSIONS,
  type Share,
  type SourceShare,
} from './dimensions';
import { HEADLINES } from './headlines';

/** The report's tables, defined once for the screen, the CSV files and the command line. */
export interface Table {
  title: string;
  columns: Column[];
  rows: (string | number)[][];
}

export interface Column {
  title: string;
  kind: 'text' | 'count' | 'percent';
}

const text = (title: string): Column => ({ title, kind: 'text' });
const count = (title: string): Column => ({ title, kind: 'count' });
const percent = (title: string): Column => ({ title: `${title} (%)`, kind: 'percent' });

export const oneDecimal = (value: number) => Math.round(value * 10) / 10;
/** Times in a report already carry the page's offset. */
const localTime = (iso: string) => iso.slice(0, 16).replace('T', ' ');

function breakdownTable(name: DimensionName, report: Breakdowns): Table {
  const { title, heading, breakdown, storedIn, choices } = DIMENSIONS[name];
  const hasVisits = storedIn !== 'who';
  return {
    title,
    columns: [
      text(heading),
      count('Visitors'),
      percent('Share'),
      ...(hasVisits ? [count('Visits'), count('Clicks')] : []),
    ],
    rows: report[breakdown].map((row: Share | SourceShare) => [
      choices ? capitalized(row.name) : row.name,
      row.count,
      oneDecimal(row.percentage),
      ...('visits' in row ? [row.visits, row.clicks] : []),
    ]),
  };
}

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
export const hourText = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

/** What a link has been, where that changed. */
const historyText = (history: LinkEra[]) =>
  history
    .map(
      ({ title, url, since, variant, clicks }) =>
        `From ${localTime(since)}${variant ? ', in variant B' : ''}: ${title} (${url}), ${clicks}`,
    )
    .join('; ');

/** Clicks that were shared between a test's titles are put under all of them, never under one. */
export function linkName({ title, history }: Pick<TopLink, 'title' | 'history'>): string {
  const clicked = history.filter(({ clicks }) => clicks > 0);
  return clicked.some(({ variant }) => variant) ? [...new Set(clicked.map((era) => era.title))].join(' / ') : title;
}

export const TABLES = {
  totals: (report) => ({
    title: 'Totals',
    columns: [text('Figure'), count('Value')],
    rows: Object.values(HEADLINES).map(({ label, field }) => [
      label + (field.endsWith('Rate') ? ' (%)' : field === 'averageTimeOnPage' ? ' (s)' : ''),
      oneDecimal(report[field]),
    ]),
  }),
  series: ({ series, interval }) => ({
    title: 'Views and Clicks',
    columns: [text(interval === 'hour' ? 'Hour' : 'Day'), count('Views'), count('Clicks')],
    rows: series.map(({ start, views, clicks }) => [
      interval === 'hour' ? localTime(start) : start.slice(0, 10),
      views,
      clicks,
    ]),
  }),
  weekHours: ({ weekHours: { views, clicks } }) => ({
    title: 'Days and Hours',
    columns: [text('Weekday'), text('Hour'), count('Views'), count('Clicks')],
    rows: WEEKDAYS.flatMap((name, day) =>
      (views[day] ?? []).map((seen, hour) => [name, hourText(hour), seen, clicks[day]?.[hour] ?? 0]),
    ),
  }),
  topLinks: ({ topLinks }) => ({
    title: 'Top Links',
    columns: [
      text('Link'),
      count('Clicks'),
      percent('Click rate'),
      text('Last clicked'),
      text('Address'),
      text('Clicks by what it was'),
    ],
    rows: topLinks.map(({ title, isDeleted, url, clicks, clickRate, lastClicked, history }) => [
      linkName({ title, history }) + (isDeleted ? ' (deleted)' : ''),
      clicks,
      oneDecimal(clickRate),
      localTime(lastClicked),
      url,
      historyText(history),
    ]),
  }),
  ...byBreakdown((name) => (report: Breakdowns) => breakdownTable(name, report)),
} satisfies Record<string, (report: ClientFigures) => Table>;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];
