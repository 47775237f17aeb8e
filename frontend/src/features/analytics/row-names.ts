import type { ClientFigures } from '@domain/api/analytics';
import { msg } from '@domain/messages/report.generated';
import { DIMENSION_NAMES, type DimensionName, DIMENSIONS } from '@domain/traffic/dimensions';
import { COUNTRY_CODE, OTHER_ROW, UNKNOWN_COUNTRY } from '@domain/traffic/filters';
import { type Table, type TableName, TABLES, wordTable } from '@domain/traffic/tables';
import { LANGUAGE, LOCALE, say, t } from '@frontend/lib/language';

const regions = new Intl.DisplayNames(LOCALE, { type: 'region' });

/** The names that the statistics give to rows themselves. They are stored, and filtered by, in English. */
const STOCK_NAMES = new Map(
  Object.entries({ Direct: t('Direct'), Unknown: t('Unknown'), '(none)': t('(none)'), [OTHER_ROW]: t('(other)') }),
);

export const countryText = (code: string) => (code === UNKNOWN_COUNTRY ? t('Unknown') : (regions.of(code) ?? code));

/** What a row's value, which is also a filter's, is called in the reader's language. */
export function rowName(dimension: DimensionName, value: string): string {
  if (dimension === 'country' && COUNTRY_CODE.test(value)) return countryText(value.toUpperCase());
  if (DIMENSIONS[dimension].choices && value !== OTHER_ROW) return say(msg.dimensionChoice({ value }));
  return STOCK_NAMES.get(value) ?? value;
}

/** The value that each row of a breakdown filters by. */
export const rowValues = (dimension: DimensionName, report: ClientFigures) =>
  report[DIMENSIONS[dimension].breakdown].map((row) => ('code' in row ? row.code : row.name));

export function wordedTable(name: TableName, report: ClientFigures): Table {
  const table = wordTable(TABLES[name](report), LANGUAGE);
  const dimension = DIMENSION_NAMES.find((each) => DIMENSIONS[each].breakdown === name);
  if (!dimension) return table;
  const names = rowValues(dimension, report).map((value) => rowName(dimension, value));
  return { ...table, rows: table.rows.map((row, index) => [names[index] ?? '', ...row.slice(1)]) };
}
