import { word } from '../messages/message';
import { msg } from '../messages/report.generated';
import { DIMENSION_NAMES, DIMENSIONS, type FilterName, type Filters } from './dimensions';

export const FILTER_NAMES: FilterName[] = [...DIMENSION_NAMES, 'linkId'];

/** The filters that take any text, and so can be misspelt. */
export const OPEN_FILTERS = FILTER_NAMES.filter((name) => name === 'linkId' || !DIMENSIONS[name].choices);

export const UNKNOWN_COUNTRY = 'XX';
export const COUNTRY_CODE = /^[a-z]{2}$/i;
/** Any text, up to more than the longest name that a row can have. */
export const ROW_NAME = /^[^\p{Cc}\p{Cs}]{1,1024}$/u;
/** The row of visits that came without that `utm_*` tag. */
export const NO_TAG = '(none)';
/** The sum of the rows that a table has no room for. It cannot be filtered by. */
export const OTHER_ROW = '(other)';

const regions = new Intl.DisplayNames('en', { type: 'region' });

export const countryName = (code: string) => (code === UNKNOWN_COUNTRY ? 'Unknown' : (regions.of(code) ?? code));

/** Just the filters of a query. */
export function filtersIn(query: Filters): Filters {
  const given = { ...query, country: query.country?.toUpperCase() };
  return Object.fromEntries(FILTER_NAMES.flatMap((name) => (given[name] ? [[name, given[name]]] : [])));
}

/** Words why a report is empty: the page has never had a filter's value. */
export function unknownFiltersText(query: Filters, unknown: FilterName[], language: string): string {
  const reasonFor = (name: FilterName, value = '') =>
    name === 'linkId' ? msg.unknownLink({ value }) : msg.unknownFilter({ name, value });
  return unknown.map((name) => word(reasonFor(name, query[name]), language)).join(' ');
}
