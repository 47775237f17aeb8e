import { zipSync, type Unzipped } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { checkEntryCount, unreadable } from '@domain/import/incoming';
import { excerpt } from '@domain/import/notes';
import type { Questions } from '@domain/import/questions';
import { formatBytes, LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/import.generated';
import type { Message } from '@domain/messages/message';
import { addressScore } from './address-score';
import { cellWriter } from './cell-text';
import { toRow } from './rows';
import type { Table } from './table';
import { markupOf, sheetsIn, withoutEmptyRows, type Sheet } from './workbook-markup';
import { unzip } from './zip';

const MAX_UNPACKED_BYTES = 2 * LIMITS.importBytes;
const MAX_SHEETS = 20;
const NEEDED = /^xl\/(_rels\/|worksheets\/(_rels\/)?)?[^/]+\.(xml|rels)$/;

/** The rows of an .xlsx file. If several sheets have addresses, the preview asks which. */
export async function readWorkbook(zip: Buffer, questions: Questions, language: string): Promise<Table> {
  let bytes = 0;
  const files = unzip(zip, (name, size) => NEEDED.test(name) && (bytes += size) <= MAX_UNPACKED_BYTES);
  if (bytes > MAX_UNPACKED_BYTES) {
    throw unreadable(msg.workbookTooLarge({ limit: formatBytes(MAX_UNPACKED_BYTES) }));
  }
  const tables = new Map<Sheet, Table>();
  const all = sheetsIn(files);
  const remarks = all.slice(MAX_SHEETS).map(({ name }) => sheetNote(name, msg.sheetBeyondLimit({ max: MAX_SHEETS })));
  for (const sheet of all.slice(0, MAX_SHEETS)) {
    files[sheet.path] = withoutEmptyRows(files[sheet.path]);
    const table = await readRows(files, sheet, language);
    if (table.rows.some((row) => row.some(addressScore))) tables.set(sheet, table);
    else if (table.rows.length > 0) remarks.push(sheetNote(sheet.name, msg.sheetWithoutAddresses()));
  }

  const sheets = [...tables.keys()];
  const first = sheets.find(({ isHidden }) => !isHidden) ?? sheets[0];
  const labels = sheets.map(
    ({ name, isHidden }) => [name, isHidden ? msg.hiddenSheet({ name: excerpt(name) }) : excerpt(name)] as const,
  );
  const question = { id: 'sheet', text: msg.sheetQuestion(), examples: [] };
  const chosen =
    first && sheets.length > 1 ? questions.ask(question, Object.fromEntries(labels), first.name) : first?.name;
  const table = [...tables].find(([{ name }]) => name === chosen)?.[1];
  if (!table) throw unreadable(msg.workbookWithoutAddresses());
  return { ...table, remarks };
}

const sheetNote = (name: string, reason: Message) => ({ entry: msg.sheetEntry({ name: excerpt(name) }), reason });

async function readRows(files: Unzipped, sheet: Sheet, language: string): Promise<Table> {
  const { hiddenRows, hyperlinks, numberFormatAt } = markupOf(files, sheet.path);
  // Packed again, as the reader would unpack the original without a limit.
  const own = Object.entries(files).filter(([name]) => name === sheet.path || !name.includes('/worksheets/'));
  const packed = zipSync(Object.fromEntries(own), { level: 0 });
  const cells = await readSheet(Buffer.from(packed.buffer), sheet.name).catch(() => {
    throw unreadable(msg.workbookDamaged());
  });

  const table: Required<Omit<Table, 'delimiter' | 'remarks'>> = { rows: [], hidden: new Set(), labels: new Map() };
  const textOf = cellWriter(language);
  cells.forEach((values, index) => {
    const row = toRow(values.map((value, column) => textOf(value, numberFormatAt(index + 1, column))));
    if (row.length === 0) return;
    checkEntryCount(table.rows.push(row));
    if (sheet.isHidden || hiddenRows.has(index + 1)) table.hidden.add(row);
    const link = hyperlinks.get(index + 1);
    if (!link || link.column >= row.length || row.some((cell) => addressScore(cell) === 2)) return;
    if (row[link.column] && link.url.includes(row[link.column] ?? '')) row[link.column] = link.url;
    else table.labels.set(row, row.splice(link.column, 1, link.url)[0] ?? '');
  });
  return table;
}
