import type { Period, Figures, ReportQuery } from '../api/analytics';
import type { PageView } from '../api/page';
import { msg } from '../messages/assistant.generated';
import type { Message } from '../messages/message';
import { msg as reportMsg } from '../messages/report.generated';
import { targetName } from '../page/built-in-names';
import { linkCounts, pageTargets } from '../page/targets';
import { dailyCountingNote } from '../traffic/daily-counting';
import { OTHER_ROW } from '../traffic/filters';
import { figureOf, HEADLINES } from '../traffic/headlines';
import { rowName } from '../traffic/row-names';
import { isNamedRow, type Name } from './names';
import { daysInWords } from './periods';
import { joined, percent, type Phrase } from './phrases';
import { type Facts, otherTitles, rankedRows, type Row, sharesOf } from './rankings';
import { linkIn, queryOf, type Scope } from './scope';
import { kindsOf, measureName, type Subject } from './subject';
import type { AskedFilter, Dimension, Measure } from './vocabulary';

type ReportSubject = Exclude<Subject, { kind: 'linkCount' }>;
type Totals = Extract<Subject, { kind: 'figures' }>;
type Ranking = Extract<Subject, { kind: 'ranking' }>;

const ROWS_NAMED = 3;
const MOST_ROWS = 20;

/** A name that implies more, as iPhone does, is not the name of a row. */
const labelFor = ({ filter, value, label, also }: Name) =>
  filter === 'linkId' || also ? label : rowName(filter, value);

const visitsWith = (name: Name) =>
  msg.visitsWith({
    filter: name.filter,
    value: name.value,
    label: name.filter === 'device' ? name.label : labelFor(name),
  });

/** Like "from TikTok last week". */
const scopeInWords = ({ period, names }: Scope) => joined(msg.phrases, [...names.map(visitsWith), period.words]);

/** A share is read from its row, in the report that is not narrowed to it. */
export const queryFor = (subject: ReportSubject, scope: Scope): ReportQuery =>
  queryOf(subject.kind === 'share' ? { ...scope, names: [] } : scope);

function amountOf(figures: Figures, measure: Measure): Message {
  const value = figures[HEADLINES[measure].field];
  if (measure === 'duration') return msg.durationOf({ duration: figureOf(HEADLINES.duration, figures) });
  if (measure === 'clickRate') return msg.clickRateOf({ rate: percent(value) });
  if (measure === 'bounceRate') return msg.bounceRateOf({ rate: percent(value) });
  return msg.counted({ measure, count: value });
}

function measuresOf({ measures }: Totals, scope: Scope): Measure[] {
  if (measures.length > 0) return measures;
  return linkIn(scope) ? ['clicks', 'clickRate'] : ['views', 'visitors', 'clicks', 'clickRate'];
}

function figures(subject: Totals, { report, scope, page }: Facts): Phrase {
  const link = linkIn(scope);
  const title = link ? targetName([...page.blocks, ...page.socialLinks], link.value, link.label) : '';
  const amountsIn = (of: Figures) => measuresOf(subject, scope).map((measure) => amountOf(of, measure));
  const where = scopeInWords({ ...scope, names: scope.names.filter((name) => name !== link) });
  const row = link && report.topLinks.find(({ linkId }) => linkId === link.value);
  const titles = row && otherTitles(row, title);
  const [amounts, previous] = [amountsIn(report), subject.withBefore && report.previous];
  const got = link && { title, amounts, where };
  return joined(msg.sentences, [
    got ? (titles ? msg.renamedLinkGot({ ...got, titles }) : msg.linkGot(got)) : msg.pageHad({ amounts, where }),
    previous && msg.periodBeforeHad({ amounts: amountsIn(previous), isUnderWay: Boolean(previous.until) }),
  ]);
}

/** Says how many rows it leaves out, of a tie or of those that were asked for. */
function listOf(rows: Row[], wanted: number): Phrase {
  const named = rows.slice(0, Math.min(wanted, MOST_ROWS));
  const tied = rows.slice(named.length).filter(({ value }) => value === named.at(-1)?.value).length;
  const unnamed = Math.min(wanted, rows.length) - named.length;
  const more = unnamed > 0 ? msg.moreRows({ count: unnamed }) : tied > 0 && msg.moreTied({ count: tied });
  return joined(msg.rows, [...named.map(({ name, amount }) => msg.row({ name, amount })), more]);
}

function ranking({ by, order, rows: count = ROWS_NAMED }: Ranking, of: Dimension, facts: Facts): Message {
  const where = scopeInWords(facts.scope);
  const rows = rankedRows(facts, of, by, order);
  if (order === 'none') return msg.linksWithoutClicks({ count: rows.length, where, rows: listOf(rows, Infinity) });
  const kinds = order === 'most' ? kindsOf(of) : msg.kindsRankedByFewest({ of, kinds: kindsOf(of) });
  if (rows.length > 0) return msg.ranking({ kinds, order, by, where, rows: listOf(rows, count) });
  if (order === 'fewest') return msg.nothingToRank({ kinds, where });
  return msg.noneHadAny({ of, measure: measureName(by === 'clickRate' ? 'clicks' : by), where });
}

function rowCount(of: Dimension, { report, scope }: Facts): Message {
  const where = scopeInWords(scope);
  if (of === 'linkId') return msg.linksClicked({ links: report.topLinks.length, clicks: report.totalClicks, where });
  const rows = sharesOf(report, of as AskedFilter).filter(({ count }) => count > 0);
  const kinds = msg.countedKinds({ of, count: rows.filter(({ name }) => isNamedRow(name)).length });
  return msg.visitorsHad({ where, kinds, isMore: rows.some(({ name }) => name === OTHER_ROW) });
}

function share(name: Name, { report, scope }: Facts): Message {
  const row = sharesOf(report, name.filter).find((each) => (each.code ?? each.name) === name.value);
  const counts = { count: row?.count ?? 0, all: report.uniqueVisitors, share: percent(row?.percentage ?? 0) };
  return msg.shareOfVisitors({ ...counts, when: scope.period.words, how: visitsWith(name) });
}

/** The lines of the answer. */
export function answerFrom(subject: ReportSubject, facts: Facts): Phrase[] {
  const note = dailyCountingNote(facts.report);
  if (!note) return linesFor(subject, facts);
  const asked = [...facts.scope.names.map(({ filter }) => filter), ...('of' in subject ? [subject.of].flat() : [])];
  if (asked.includes('visitor')) return [reportMsg.returningUnknown()];
  const measures = subject.kind === 'figures' ? measuresOf(subject, facts.scope) : 'by' in subject ? [subject.by] : [];
  return [...linesFor(subject, facts), ...(subject.kind === 'share' || measures.includes('visitors') ? [note] : [])];
}

function linesFor(subject: ReportSubject, facts: Facts): Phrase[] {
  switch (subject.kind) {
    case 'figures':
      return [figures(subject, facts)];
    case 'ranking':
      return subject.of.map((of) => ranking(subject, of, facts));
    case 'rowCount':
      return [rowCount(subject.of, facts)];
    case 'share':
      // A share is only ever of one name.
      return facts.scope.names.map((name) => share(name, facts));
  }
}

function subjectInWords(subject: ReportSubject, scope: Scope): Message {
  switch (subject.kind) {
    case 'figures':
      return msg.list({ items: measuresOf(subject, scope).map(measureName) });
    case 'ranking':
      return msg.readAsRanking({
        kinds: subject.of.map(kindsOf),
        order: subject.order,
        measure: measureName(subject.by),
      });
    case 'rowCount':
      return msg.readAsCount({ kinds: kindsOf(subject.of) });
    case 'share':
      return msg.readAsShare();
  }
}

/** How a question was read, like "clicks · Mar 3 – 9, 2025 · Source: TikTok". The dates are the report's own. */
export function readingOf(subject: ReportSubject, { report, scope }: Facts): Phrase {
  return joined(msg.parts, [subjectInWords(subject, scope), daysInWords(report), ...filtersInWords(scope)]);
}

export const readingOfWhy = (period: Period, scope: Scope) =>
  joined(msg.parts, [msg.readAsWhy(), daysInWords(period), ...filtersInWords(scope)]);

const filtersInWords = ({ names }: Scope) =>
  names.map((name) => msg.readAsFilter({ name: reportMsg.filterLabel({ name: name.filter }), label: labelFor(name) }));

/** Counts as the dashboard does. */
export const linkCountOf = (page: PageView, now: number) => msg.linkCount(linkCounts(pageTargets(page, now)));
