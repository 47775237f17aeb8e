import { csvOf } from '@backend/platform/text/csv';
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

export const subscribersCsv = (rows: AsyncIterable<Subscriber>) => csvOf(rows, COLUMNS);
