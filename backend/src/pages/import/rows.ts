import { withoutFormulaEscape } from '@backend/platform/text/csv-rows';
import { unreadable } from '@domain/import/incoming';
import { excerpt, type Note } from '@domain/import/notes';
import { msg } from '@domain/messages/import.generated';
import { addressScore } from './address-score';
import { columnNamed } from './column-names';

const MAX_COLUMNS = 100;
const MAX_CELL_LENGTH = 5000;

export type Row = string[];

/** Drops the empty cells at its end, and the apostrophe that guards a cell that looks like a formula. */
export function toRow(cells: string[]): Row {
  const width = cells.findLastIndex((cell) => cell.trim()) + 1;
  if (width > MAX_COLUMNS) throw unreadable(msg.tooManyColumns({ max: MAX_COLUMNS }));
  // Past any length that a link can have, so what is cut is still refused or reported as shortened.
  return cells.slice(0, width).map((cell) => withoutFormulaEscape(cell.slice(0, MAX_CELL_LENGTH).trim()));
}

/** What follows a comma in an address such as `maps.example/@48.8,2.3,15z` is no title. */
export const isTail = (cell: string) => !/\s/.test(cell) && /^[\d-]|[=&/]/.test(cell);

export function widestRow(rows: Row[]): number {
  const widths = rows.filter((row) => row.some(addressScore)).map((row) => row.length);
  // One long row among several is more likely an address with the separator in it.
  const [widest = 0, next = widest] = widths.sort((a, b) => b - a);
  return next < widest &&
    rows.some((row) => row.length === widest && isTail(row[next] ?? '') && addressScore(row[next - 1] ?? ''))
    ? next
    : widest;
}

export const aboveHeader = (...row: Row): Note => ({
  entry: excerpt(...row),
  reason: msg.aboveHeader(),
});

/** The row above the addresses that has the most names of columns, or -1. */
export function findHeader(rows: Row[]): number {
  const firstData = rows.findIndex((row) => row.some((cell) => addressScore(cell) === 2));
  const candidates = (firstData < 0 ? rows : rows.slice(0, firstData)).slice(0, 100);
  const isNarrow = rows.every((row) => row.length < 2);
  const known = candidates.map((row) =>
    (row.length < 2 && !isNarrow) || row.some(addressScore) ? 0 : row.filter(columnNamed).length,
  );
  return Math.max(0, ...known) > 0 ? known.indexOf(Math.max(...known)) : -1;
}
