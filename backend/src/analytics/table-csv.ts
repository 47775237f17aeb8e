import type { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { stringify } from 'csv-stringify/sync';
import { ZipFile } from 'yazl';
import type { DecimalMark } from '@domain/api/analytics';
import type { Table } from '@domain/traffic/tables';

/** Where people write 1,5, Excel expects semicolons between cells. It needs the BOM to read accents. */
export function toCsv({ columns, rows }: Table, decimal: DecimalMark = 'point'): string {
  const isComma = decimal === 'comma';
  return stringify([columns.map(({ title }) => title), ...rows], {
    bom: true,
    record_delimiter: 'windows',
    delimiter: isComma ? ';' : ',',
    // Text is always quoted, so that it stays in one cell whichever separator the reader assumes.
    quoted_string: true,
    escape_formulas: true,
    cast: { number: (value) => (isComma ? String(value).replace('.', ',') : String(value)) },
  });
}

export function zipFile(name: string, files: Map<string, string>): StreamableFile {
  const zip = new ZipFile();
  for (const [file, text] of files) zip.addBuffer(Buffer.from(text), file);
  zip.end();
  return new StreamableFile(zip.outputStream as Readable, {
    type: 'application/zip',
    disposition: `attachment; filename="${name}.zip"`,
  });
}
