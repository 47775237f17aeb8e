import type { ReportQuery } from '@domain/api/analytics';
import { msg } from '@domain/messages/report.generated';
import type { FilterName } from '@domain/traffic/dimensions';
import { FILTER_NAMES } from '@domain/traffic/filters';
import { formatMoment } from '@frontend/lib/format';
import { say, t } from '@frontend/lib/language';
import type { NamedLink } from './link-choices';
import { rowText } from './row-names';

function valueText(name: FilterName, value: string, links: NamedLink[]): string {
  if (name === 'linkId') return links.find(({ linkId }) => linkId === value)?.title ?? t('One that is not on the page');
  return rowText(name, value);
}

/** Each filter of a query in words, and then its moment. */
export function filterWords(query: ReportQuery, links: NamedLink[], timeZone: string) {
  const words: { name: FilterName | 'asOf'; label: string; value: string }[] = FILTER_NAMES.flatMap((name) =>
    query[name] ? { name, label: say(msg.filterLabel({ name })), value: valueText(name, query[name], links) } : [],
  );
  return query.asOf
    ? [...words, { name: 'asOf' as const, label: t('As of'), value: formatMoment(query.asOf, timeZone) }]
    : words;
}
