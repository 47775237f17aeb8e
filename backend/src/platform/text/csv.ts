import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { StreamableFile } from '@nestjs/common';
import { stringify } from 'csv-stringify';

/** For rows that hold what someone has typed. `columns` has each field's heading. */
export function csvOf(rows: AsyncIterable<object>, columns: Record<string, string>): Readable {
  const csv = stringify({
    header: true,
    columns,
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
    escape_formulas: true,
  });
  // The reader hears of a failure, as the pipeline destroys the stream with it.
  pipeline(rows, csv).catch(() => undefined);
  return csv;
}

export function csvFile(name: string, csv: string | Readable): StreamableFile {
  const options = { type: 'text/csv; charset=utf-8', disposition: `attachment; filename="${name}.csv"` };
  return typeof csv === 'string' ? new StreamableFile(Buffer.from(csv), options) : new StreamableFile(csv, options);
}
