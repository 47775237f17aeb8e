import type { ClientFigures } from '@domain/api/analytics';
import { tableOf } from '@domain/traffic/compared-tables';
import type { DimensionName } from '@domain/traffic/dimensions';
import { rowName } from '@domain/traffic/row-names';
import { type TableName, wordTable } from '@domain/traffic/tables';
import { LANGUAGE, say } from '@frontend/lib/language';

export const rowText = (dimension: DimensionName, value: string) => say(rowName(dimension, value));

export const wordedTable = (name: TableName, report: ClientFigures) => wordTable(tableOf(name, report), LANGUAGE);
