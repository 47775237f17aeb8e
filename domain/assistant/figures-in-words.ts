import type { Figures, ReportQuery } from '../api/analytics';
import type { PageView } from '../api/page';
import { linkCounts, pageTargets } from '../page/targets';
import { capitalized, counted, inWords } from '../text';
import { filterLabel, OTHER_ROW } from '../traffic/filters';
import { HEADLINES } from '../traffic/headlines';
import { isNamedRow, type Name } from './names';
import { daysInWords } from './periods';
import { type Facts, otherTitles, percent, rankedRows, type Row, sharesOf } from './rankings';
import { linkIn, queryOf, type Scope } from './scope';
import { MEASURE_NAMES, RANKINGS, type Subject } from './subject';
import type { AskedFilter, Dimension, Measure } from './vocabulary';

export type ReportSubject = Exclude<Subject, { kind: 'linkCount' }>;
type Ranking = Extract<Subject, { kind: 'ranking' }>;

const ROWS_NAMED = 3;
const MOST_ROWS = 20;

/** How a sentence names the visits that a filter keeps. */
const FILTERS: Record<AskedFilter, (name: Name) => string> = {
  country: ({ label }) => `from ${label}`,
  source: ({ value }) => `from ${value} sources`,
  referrer: ({ label }) => (label === 'Direct' ? 'from direct visits' : `from ${label}`),
  campaign: ({ label }) => `from the campaign “${label}”`,
  device: ({ label, also }) => `on ${also ? label : label.toLowerCase()}`,
  browser: ({ label }) => `in the browser ${label}`,
  system: ({ label }) => `on ${label}`,
  visitor: ({ value }) => (value === 'new' ? 'on a first visit' : 'on a return visit'),
  linkId: ({ label }) => `on “${label}”`,
};

/** Like "from TikTok last week". */
const scopeInWords = ({ period }: Scope, names: Name[]) =>
  [...names.map((name) => FILTERS[name.filter](name)), period.words].join(' ');

/** A share is read from its row, in the report that is not narrowed to it. */
export const queryFor = (subject: ReportSubject, scope: Scope): ReportQuery =>
  queryOf(subject.kind === 'share' ? { ...scope, names: [] } : scope);

function amountOf(figures: Figures, measure: Measure): string {
  const value = figures[HEADLINES[measure].field];
  if (measure === 'duration') return `an average visit duration of ${HEADLINES.duration.format(value)}`;
  if (measure === 'clickRate' || measure === 'bounceRate') return `a ${MEASURE_NAMES[measure]} of ${percent(value)}`;
  return counted(value, measure.slice(0, -1));
}

function measuresOf({ measures }: Extract<Subject, { kind: 'figures' }>, scope: Scope): Measure[] {
  if (measures.length > 0) return measures;
  return linkIn(scope) ? ['clicks', 'clickRate'] : ['views', 'visitors', 'clicks', 'clickRate'];
}

function figures(subject: Extract<Subject, { kind: 'figures' }>, { report, scope }: Facts): string {
  const link = linkIn(scope);
  const amounts = (of: Figures) => inWords(measuresOf(subject, scope).map((measure) => amountOf(of, measure)));
  const where = scopeInWords(
    scope,
    scope.names.filter((name) => name !== link),
  );
  const row = link && report.topLinks.find(({ linkId }) => linkId === link.value);
  const titles = row && otherTitles(row, link.label);
  const { previous } = report;
  return [
    `${link ? `“${link.label}” got` : 'Your page had'} ${amounts(report)} ${where}${titles ? ` (${titles})` : ''}.`,
    subject.withBefore &&
      previous &&
      `The period before had ${amounts(previous)}${previous.until ? ' by this time' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Neither a tie nor the rows that were asked for are cut without a word. */
function listOf(rows: Row[], wanted: number): string {
  const named = rows.slice(0, Math.min(wanted, MOST_ROWS));
  const tied = rows.slice(named.length).filter(({ value }) => value === named.at(-1)?.value).length;
  const unnamed = Math.min(wanted, rows.length) - named.length;
  const more = unnamed > 0 ? `and ${unnamed} more in the report` : tied > 0 && `and ${tied} more with as many`;
  return [...named.map(({ name, amount }) => `${name} (${amount})`), more].filter(Boolean).join('; ');
}

function ranking({ by, order, rows: count = ROWS_NAMED }: Ranking, of: Dimension, facts: Facts): string {
  const { scope } = facts;
  const where = scopeInWords(scope, scope.names);
  const rows = rankedRows(facts, of, by, order);
  const { noun, plural } = RANKINGS[of];
  const among =
    order === 'most' ? plural : ({ linkId: 'links on your page now', day: 'finished days' }[of as string] ?? plural);
  if (order === 'none')
    return rows.length === 0
      ? `Every link on your page now was clicked ${where}.`
      : `${counted(rows.length, 'link')} on your page now got no clicks ${where}: ${listOf(rows, Infinity)}.`;
  if (rows.length === 0)
    return order === 'most'
      ? `No ${noun} had any ${MEASURE_NAMES[by === 'clickRate' ? 'clicks' : by]} ${where}.`
      : `There are no ${among} to rank ${where}.`;
  const extreme = by === 'clickRate' ? { most: 'highest', fewest: 'lowest' }[order] : order;
  return `The ${among} with the ${extreme} ${MEASURE_NAMES[by]} ${where}: ${listOf(rows, count)}.`;
}

function rowCount(of: Dimension, { report, scope }: Facts): string {
  const where = scopeInWords(scope, scope.names);
  const { noun, plural } = RANKINGS[of];
  if (of === 'linkId')
    return `${counted(report.topLinks.length, 'different link')} got ${counted(report.totalClicks, 'click')} ${where}.`;
  const rows = sharesOf(report, of as AskedFilter).filter(({ count }) => count > 0);
  const count = rows.filter(({ name }) => isNamedRow(name)).length;
  const atLeast = rows.some(({ name }) => name === OTHER_ROW) ? 'more than ' : '';
  return `Your visitors ${where} had ${atLeast}${count.toLocaleString('en')} ${count === 1 ? noun : `different ${plural}`}.`;
}

function share({ report, scope }: Facts): string {
  return scope.names
    .map((name) => {
      const row = sharesOf(report, name.filter).find((each) => (each.code ?? each.name) === name.value);
      const of = `${(row?.count ?? 0).toLocaleString('en')} of your ${counted(report.uniqueVisitors, 'visitor')}`;
      return `${of} ${scope.period.words} came ${FILTERS[name.filter](name)}: ${percent(row?.percentage ?? 0)}.`;
    })
    .join(' ');
}

export function answerFrom(subject: ReportSubject, facts: Facts): string {
  switch (subject.kind) {
    case 'figures':
      return figures(subject, facts);
    case 'ranking':
      return subject.of.map((of) => ranking(subject, of, facts)).join('\n');
    case 'rowCount':
      return rowCount(subject.of, facts);
    case 'share':
      return share(facts);
  }
}

function subjectInWords(subject: ReportSubject, scope: Scope): string {
  switch (subject.kind) {
    case 'figures':
      return inWords(measuresOf(subject, scope).map((measure) => MEASURE_NAMES[measure]));
    case 'ranking': {
      const what = inWords(subject.of.map((of) => RANKINGS[of].plural));
      return subject.order === 'none'
        ? `${what} without clicks`
        : `${what} by ${MEASURE_NAMES[subject.by]}, ${subject.order} first`;
    }
    case 'rowCount':
      return `number of ${RANKINGS[subject.of].plural}`;
    case 'share':
      return 'share of visitors';
  }
}

/** How a question was read, like "Clicks · Mar 3 – 9, 2025 · Source: TikTok". The dates are the report's own. */
export function readingOf(subject: ReportSubject, { report, scope }: Facts): string {
  const filters = scope.names.map(({ filter, label }) => `${filterLabel(filter)}: ${label}`);
  return [capitalized(subjectInWords(subject, scope)), daysInWords(report), ...filters].join(' · ');
}

/** As on the dashboard. */
export function linkCountOf(page: PageView, now: number): string {
  const { total, active } = linkCounts(pageTargets(page, now));
  return `Your page has ${counted(total, 'link')}, ${active} visible. A block such as a release counts as one, and social icons are not counted.`;
}
