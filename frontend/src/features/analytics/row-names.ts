import type { ClientFigures } from '@domain/api/analytics';
import { type DimensionName, DIMENSIONS } from '@domain/traffic/dimensions';
import { rowName } from '@domain/traffic/row-names';
import { type TableName, TABLES, wordTable } from '@domain/traffic/tables';
import { LANGUAGE, say } from '@frontend/lib/language';

export const rowText = (dimension: DimensionName, value: string) => say(rowName(dimension, value));

/** The value that each row of a breakdown filters by. */
export const rowValues = (dimension: DimensionName, report: ClientFigures) =>
  report[DIMENSIONS[dimension].breakdown].map((row) => ('code' in row ? row.code : row.name));

export const wordedTable = (name: TableName, report: ClientFigures) => wordTable(TABLES[name](report), LANGUAGE);
