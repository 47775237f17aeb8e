import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse/sync';
import { msg } from '@domain/messages/audience.generated';
import { invalid } from '@domain/refusal';
import { decoderFor } from './decoder';

type Row = { line: number; cells: string[] };

/** In lower case, without spaces or signs. */
export const headingKeys = ({ cells }: Row) => cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{M}]/gu, ''));

/** Our own files, among others, put a ' before what a spreadsheet would run. */
export const withoutFormulaEscape = (cell: string) => cell.replace(/^'(?=[=+@-])/, '');

/** Reads any usual separator and encoding. It works in pieces, so that a large file holds up no page. */
export async function readCsvRows(bytes: Buffer, maxLines: number): Promise<Row[]> {
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') throw invalid('import_unreadable', msg.listIsWorkbook());
  const text = decoderFor(bytes).decode(bytes).replace(/\r\n?/g, '\n');
  const start = text.slice(0, 20_000).replace(/"[^"]*"/g, '');
  const [delimiter] = ['\t', ';', ',', '|'].sort((a, b) => start.split(b).length - start.split(a).length);
  const options = {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    info: true,
  } as const;
  const rows: Row[] = [];
  // A table that was copied from a chat or from Markdown comes between fences.
  const lines = text.replace(/^```\w*$/gm, '').split('\n');
  if (lines.length > maxLines) throw invalid('import_unreadable', msg.listTooLong({ max: maxLines }));
  for (let from = 0, to = 0; from < lines.length; await setImmediate()) {
    to += 500;
    try {
      const parsed = parse(lines.slice(from, to).join('\n'), options) as unknown as {
        record: string[];
        info: { lines: number };
      }[];
      for (const { record, info } of parsed) {
        const cells = record.map((cell) => withoutFormulaEscape(cell.trim().replace(/^"(.*)"$/s, '$1')));
        if (cells.some(Boolean)) rows.push({ line: from + info.lines, cells });
      }
      from = to;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // A quoted cell may go on in the next piece.
      if (to >= lines.length || to - from >= 5000)
        throw invalid('import_unreadable', msg.listQuoteUnclosed({ line: from + Number(error.records) + 1 }));
    }
  }
  return rows;
}
