import type { TopLink, TrafficReport } from '../api/analytics';
import type { PageView } from '../api/page';
import { msg } from '../messages/assistant.generated';
import { targetName } from '../page/built-in-names';
import { clockTime, dayAt } from '../page/schedule';
import { pageTargets } from '../page/targets';
import { DIMENSIONS, type Share, type SourceShare } from '../traffic/dimensions';
import { OTHER_ROW } from '../traffic/filters';
import { daysOf } from '../traffic/period';
import { rowName } from '../traffic/row-names';
import { hourText, WEEKDAYS } from '../traffic/tables';
import { dayInWords, weekdayOf } from './periods';
import { joined, percent, type Phrase, quoted } from './phrases';
import { linkIn, type Scope } from './scope';
import { type AskedFilter, type Dimension, isOfTime, type Measure, type Order, type TimeDimension } from './vocabulary';

/** A report, with what it was asked for. */
export interface Facts {
  report: TrafficReport;
  scope: Scope;
  page: PageView;
  now: number;
}

export interface Row {
  name: Phrase;
  value: number;
  /** The value in words, like "12 clicks". */
  amount: Phrase;
}

export const sharesOf = (
  report: TrafficReport,
  filter: AskedFilter,
): (Share & Partial<SourceShare & { code: string }>)[] =>
  filter === 'linkId' ? [] : report[DIMENSIONS[filter].breakdown];

/** The titles that a row's clicks were on, if that is not just the one that the link has now. */
export function otherTitles({ title, history, clicks }: TopLink, titleNow: Phrase): Phrase | undefined {
  // A built-in name is never changed, but the report has it in the reader's language.
  if (typeof titleNow !== 'string') return undefined;
  const byTitle = new Map<string, number>();
  for (const era of history.length > 0 ? history : [{ title, clicks }])
    if (era.clicks > 0) byTitle.set(era.title, (byTitle.get(era.title) ?? 0) + era.clicks);
  const [only, ...others] = byTitle.keys();
  if (others.length === 0) return only === undefined || only === titleNow ? undefined : msg.thenTitled({ title: only });
  return msg.list({ items: [...byTitle].map(([each, count]) => msg.clicksAsTitle({ count, title: each })) });
}

/** A link without clicks is in no report, so the fewest are sought among the links that the page shows. */
function linkRows({ report, scope, page, now }: Facts, by: Measure, order: Order): Row[] {
  const targets = pageTargets(page, now);
  const titles = new Map(targets.map(({ id, title }) => [id, title]));
  const clicked = new Map(report.topLinks.map((row) => [row.linkId, row]));
  const within = linkIn(scope)?.targetIds;
  const shown = targets.filter(({ id, isVisible }) => isVisible && (within?.includes(id) ?? true));

  return (order === 'most' ? [...clicked.keys()] : shown.map(({ id }) => id)).map((id) => {
    const row = clicked.get(id);
    const title = titles.get(id) ?? row?.title ?? '';
    const name = targetName([...page.blocks, ...page.socialLinks], id, title);
    const notes = [
      by === 'clicks'
        ? msg.counted({ measure: by, count: row?.clicks ?? 0 })
        : msg.clickRateOf({ rate: percent(row?.clickRate ?? 0) }),
      row && otherTitles(row, name),
      row?.isDeleted && msg.sinceDeleted(),
    ];
    return { name: quoted(name), value: row?.clicks ?? 0, amount: joined(msg.notes, notes) };
  });
}

/** Today is not over, and before the page was made there was nothing to view, so neither can be the quietest. */
function daysThatCount({ report, page, now }: Facts, order: Order): string[] {
  if (order === 'most') return daysOf(report);
  const [made, today] = [dayAt(Date.parse(page.createdAt), page.timeZone), dayAt(now, page.timeZone)];
  // Imported traffic can be older than the page.
  const firstViewed = report.series.find(({ views }) => views > 0)?.start.slice(0, 10) ?? made;
  return daysOf(report).filter((day) => day < today && (day >= made || day >= firstViewed));
}

function timeRows(facts: Facts, of: TimeDimension, by: Measure, order: Order): Row[] {
  const { report, page, now } = facts;
  const field = by === 'clicks' ? 'clicks' : 'views';
  const row = (name: Phrase, values: number[] = []) => {
    const value = values.reduce((sum, each) => sum + each, 0);
    return { name, value, amount: msg.counted({ measure: field, count: value }) };
  };
  const [days, week] = [daysThatCount(facts, order), report.weekHours[field]];

  switch (of) {
    case 'day': {
      // A report of one day has a point for each hour.
      const byDay = new Map(days.map((day): [string, number[]] => [day, []]));
      for (const point of report.series) byDay.get(point.start.slice(0, 10))?.push(point[field]);
      return [...byDay].map(([day, values]) => row(dayInWords(day), values));
    }
    case 'weekday':
      return WEEKDAYS.flatMap((name, index) =>
        days.some((day) => weekdayOf(day) === index) ? row(name, week[index]) : [],
      );
    case 'hour': {
      const hoursOver = days.length > 0 ? 24 : Number(clockTime(now, page.timeZone).slice(11, 13));
      const valuesAt = (hour: number) => week.map((hours) => hours[hour] ?? 0);
      return Array.from({ length: hoursOver }, (_, hour) =>
        row(msg.hours({ from: hourText(hour), to: hourText(hour + 1) }), valuesAt(hour)),
      );
    }
  }
}

function shareRows({ report }: Facts, of: AskedFilter, by: Measure): Row[] {
  // Neither is a row that could win: one is no campaign, and the other is many sources.
  const shares = sharesOf(report, of).filter(({ name }) => name !== '(none)' && name !== OTHER_ROW);
  return shares.map(({ name: key, code, count, percentage, visits = 0, clicks = 0 }) => {
    const name = of === 'linkId' || DIMENSIONS[of].choices ? msg.choice({ value: key }) : rowName(of, code ?? key);
    const value = by === 'visits' ? visits : by === 'clicks' ? clicks : count;
    const notes = [msg.counted({ measure: by, count: value }), by === 'visitors' && percent(percentage)];
    return { name, value, amount: joined(msg.notes, notes) };
  });
}

/** In the order asked for. */
export function rankedRows(facts: Facts, of: Dimension, by: Measure, order: Order): Row[] {
  const rows =
    of === 'linkId'
      ? linkRows(facts, by, order)
      : isOfTime(of)
        ? timeRows(facts, of, by, order)
        : shareRows(facts, of, by);
  if (order === 'most') return rows.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value);
  return rows.filter(({ value }) => order === 'fewest' || value === 0).sort((a, b) => a.value - b.value);
}
