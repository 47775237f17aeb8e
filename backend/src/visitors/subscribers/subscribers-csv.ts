import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Subscriber } from '@domain/api/subscribers';

/** Mailing services look for `email`, and offer the other columns as fields. */
const COLUMNS: Partial<Record<keyof Subscriber, string>> = {
  email: 'email',
  name: 'name',
  status: 'status',
  source: 'source',
  consent: 'consent',
  consentedAt: 'consented_at',
  confirmedAt: 'confirmed_at',
  unsubscribeUrl: 'unsubscribe_url',
};

export function subscribersCsv(rows: AsyncIterable<Subscriber>): Readable {
  const csv = stringify({
    header: true,
    columns: COLUMNS,
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
    escape_formulas: true,
  });
  // The reader hears of a failure, as the pipeline destroys the stream with it.
  pipeline(rows, csv).catch(() => undefined);
  return csv;
}
