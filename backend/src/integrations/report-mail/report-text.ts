import type { TrafficReport } from '@domain/api/analytics';
import { counted } from '@domain/text';
import { HEADLINES, leftOutText } from '@domain/traffic/headlines';
import { linkName } from '@domain/traffic/tables';

const LISTED = 5;

export function reportText(report: TrafficReport, links: { analytics: string; unsubscribe: string }): string {
  const { from, to, timeZone, previous, topLinks, referrers } = report;
  const figures = [HEADLINES.views, HEADLINES.visitors, HEADLINES.clicks, HEADLINES.clickRate].map(
    ({ label, field, format }) => {
      const shown = (value: number) => format(value).toLocaleString('en');
      return `${label}: ${shown(report[field])}${previous ? ` (before: ${shown(previous[field])})` : ''}`;
    },
  );
  const list = (title: string, rows: string[]) =>
    rows.length > 0 ? [[title, ...rows.slice(0, LISTED)].join('\n- ')] : [];
  return [
    `From ${from} to ${to}, in ${timeZone.replaceAll('_', ' ')} time:`,
    figures.join('\n'),
    ...(report.leftOut ? [leftOutText(report.leftOut)] : []),
    ...list(
      'Top links',
      topLinks.map((link) => `${linkName(link)}: ${counted(link.clicks, 'click')}`),
    ),
    ...list(
      'Top sources',
      referrers.map(({ name, count }) => `${name}: ${counted(count, 'visitor')}`),
    ),
    `All figures:\n${links.analytics}`,
    `To stop these reports:\n${links.unsubscribe}`,
  ].join('\n\n');
}
