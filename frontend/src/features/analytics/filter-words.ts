import type { Filters, ReportQuery, TopLink } from '../../../../domain/api/analytics';
import { capitalized } from '../../../../domain/text';
import { COUNTRY_CODE, countryName, FILTER_NAMES, type FilterName } from '../../../../domain/traffic/filters';
import { formatMoment } from '../../lib/format';

const LABELS: Record<FilterName, string> = {
  country: 'Country',
  source: 'Source type',
  referrer: 'Source',
  campaign: 'Campaign',
  device: 'Device',
  browser: 'Browser',
  system: 'System',
  visitor: 'Visitors',
  linkId: 'Link',
};

type Named = Pick<TopLink, 'linkId' | 'title'>;

function valueText(name: FilterName, value: string, links: Named[]): string {
  if (name === 'country') return COUNTRY_CODE.test(value) ? countryName(value.toUpperCase()) : value;
  if (name === 'linkId') return links.find(({ linkId }) => linkId === value)?.title ?? value;
  return name === 'source' || name === 'device' || name === 'visitor' ? capitalized(value) : value;
}

/** Each filter of a query in words, and then its moment. */
export function filterWords(query: ReportQuery, links: Named[], timeZone: string) {
  const words: { name: keyof Filters | 'asOf'; label: string; value: string }[] = FILTER_NAMES.flatMap((name) =>
    query[name] ? { name, label: LABELS[name], value: valueText(name, query[name], links) } : [],
  );
  return query.asOf
    ? [...words, { name: 'asOf' as const, label: 'As of', value: formatMoment(query.asOf, timeZone) }]
    : words;
}
