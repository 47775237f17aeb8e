import type { TrafficReport } from '@domain/api/analytics';
import type { Explanation } from '@domain/api/explanation';
import { intl } from '@domain/messages/formats';
import { type Message, word } from '@domain/messages/message';
import { msg } from '@domain/messages/report.generated';
import { dailyCountingNote, headlineFor, isComparable } from '@domain/traffic/daily-counting';
import { figureOf, HEADLINES } from '@domain/traffic/headlines';
import { rowName } from '@domain/traffic/row-names';
import { linkName } from '@domain/traffic/tables';

const LISTED = 5;

export function reportText(
  report: TrafficReport,
  explanation: Explanation,
  links: { analytics: string; unsubscribe: string },
  language: string,
): string {
  const { from, to, timeZone, previous, leftOut, topLinks, referrers } = report;
  const lines = (messages: Message[], between = '\n') => messages.map((each) => word(each, language)).join(between);
  const list = (title: Message, rows: Message[]) => rows.length > 0 && lines([title, ...rows.slice(0, LISTED)], '\n- ');

  const figures = [HEADLINES.views, HEADLINES.visitors, HEADLINES.clicks, HEADLINES.clickRate].map((headline) => {
    const now = { label: headlineFor(headline, report).label, value: figureOf(headline, report) };
    return previous && isComparable(headline, report, previous)
      ? msg.mailComparedFigure({ ...now, before: figureOf(headline, previous) })
      : msg.mailFigure(now);
  });
  const clicked = topLinks.map((link) => msg.mailLink({ name: linkName(link), clicks: link.clicks }));
  const sources = referrers.map(({ name, count }) =>
    msg.mailSource({ name: rowName('referrer', name), visitors: count }),
  );
  const note = dailyCountingNote(report);
  const paragraphs = [
    lines([msg.mailPeriod({ from: intl.date(from), to: intl.date(to), zone: timeZone.replaceAll('_', ' ') })]),
    lines(figures),
    explanation.isComparable && explanation.sentences.map(({ text }) => text).join(' '),
    note && lines([note]),
    leftOut && lines([msg.leftOut(leftOut)]),
    list(msg.mailTopLinks(), clicked),
    list(msg.mailTopSources(), sources),
    lines([msg.mailFooter(links)]),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
