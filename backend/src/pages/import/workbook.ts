import { zipSync, type Unzipped } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { checkEntryCount, excerpt, unreadable } from '@domain/import/incoming';
import type { Questions } from '@domain/import/questions';
import { formatBytes, LIMITS } from '@domain/limits';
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
    throw unreadable(
      `That workbook is over ${formatBytes(MAX_UNPACKED_BYTES)} when unpacked. Copy the links to a new one, or save it as CSV.`,
    );
  }
  const tables = new Map<Sheet, Table>();
  const all = sheetsIn(files);
  const remarks = all.slice(MAX_SHEETS).map(({ name }) => sheetNote(name, `only the first ${MAX_SHEETS} sheets are`));
  for (const sheet of all.slice(0, MAX_SHEETS)) {
    files[sheet.path] = withoutEmptyRows(files[sheet.path]);
    const table = await readRows(files, sheet, language);
    if (table.rows.some((row) => row.some(addressScore))) tables.set(sheet, table);
    else if (table.rows.length > 0) remarks.push(sheetNote(sheet.name, 'it has no addresses'));
  }

  const sheets = [...tables.keys()];
  const first = sheets.find(({ isHidden }) => !isHidden) ?? sheets[0];
  const labels = sheets.map(({ name, isHidden }) => [name, `${excerpt(name)}${isHidden ? ' (hidden)' : ''}`] as const);
  const question = { id: 'sheet', text: 'Which sheet do you want to import?', examples: [] };
  const chosen =
    first && sheets.length > 1 ? questions.ask(question, Object.fromEntries(labels), first.name) : first?.name;
  const table = [...tables].find(([{ name }]) => name === chosen)?.[1];
  if (!table) throw unreadable('No column of that workbook holds addresses');
  return { ...table, remarks };
}

const sheetNote = (name: string, why: string) => ({ entry: `Sheet “${excerpt(name)}”`, reason: `Not read: ${why}` });

async function readRows(files: Unzipped, sheet: Sheet, language: string): Promise<Table> {
  const { hiddenRows, hyperlinks, numberFormatAt } = markupOf(files, sheet.path);
  // Packed again, as the reader would unpack the original without a limit.
  const own = Object.entries(files).filter(([name]) => name === sheet.path || !name.includes('/worksheets/'));
  const packed = zipSync(Object.fromEntries(own), { level: 0 });
  const cells = await readSheet(Buffer.from(packed.buffer), sheet.name).catch(() => {
    throw unreadable('That workbook is damaged. Open it, and save it again as .xlsx or CSV.');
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
