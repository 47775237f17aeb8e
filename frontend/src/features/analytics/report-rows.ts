import type { ClientFigures } from '@domain/api/analytics';
import { type BreakdownName, DIMENSION_OF } from '@domain/traffic/dimensions';

type Report = ClientFigures;

/** The filter that a breakdown's rows set, and the value for each row. */
export function rowFilter(report: Report, name: BreakdownName) {
  return { name: DIMENSION_OF[name], values: report[name].map((row) => ('code' in row ? row.code : row.name)) };
}
