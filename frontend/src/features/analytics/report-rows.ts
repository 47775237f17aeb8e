import type { ClientReport } from '../../../../domain/api/analytics';
import type { FilterName } from '../../../../domain/traffic/filters';
import type { TableName } from '../../../../domain/traffic/tables';

type Report = ClientReport['report'];

const FILTERS = {
  sources: 'source',
  referrers: 'referrer',
  campaigns: 'campaign',
  devices: 'device',
  browsers: 'browser',
  operatingSystems: 'system',
  countries: 'country',
  visitorTypes: 'visitor',
} as const satisfies Partial<Record<TableName, FilterName>>;

export type BreakdownName = keyof typeof FILTERS;

/** The filter that a breakdown's rows set, and the value for each row. */
export function rowFilter(report: Report, name: BreakdownName) {
  return { name: FILTERS[name], values: report[name].map((row) => ('code' in row ? row.code : row.name)) };
}
