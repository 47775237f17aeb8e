import { formatMoney } from '../payments/format-money';

// Values that `Intl` words. They travel as messages, so that they can be stored before the reader's language is known.

type Format = (language: string, value: string) => string;

const dates = (language: string, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });

function formatDate(language: string, local: string): string {
  // English readers disagree on the order of day and month, so they get ISO 8601.
  if (language === 'en') return local.replace('T', ' ');
  const hasTime = local.includes('T');
  const format = dates(language, { dateStyle: 'medium', timeStyle: hasTime ? 'short' : undefined });
  return format.format(new Date(hasTime ? `${local}Z` : local));
}

function formatDays(language: string, interval: string): string {
  const [from = '', to = from] = interval.split('/');
  return dates(language, { dateStyle: 'medium' }).formatRange(new Date(from), new Date(to));
}

export const FORMATS: Partial<Record<string, Format>> = {
  'intl.date': formatDate,
  'intl.days': formatDays,
  'intl.month': (language, month) => dates(language, { month: 'long', year: 'numeric' }).format(new Date(month)),
  'intl.country': (language, code) => new Intl.DisplayNames(language, { type: 'region' }).of(code) ?? code,
  'intl.language': (language, tag) => new Intl.DisplayNames(language, { type: 'language' }).of(tag) ?? tag,
  'intl.money': (language, price) => formatMoney(parseInt(price), price.slice(-3), language),
  'intl.reader': (language) => language,
};

const formatted = (name: string) => (value: string) => ({ id: `intl.${name}`, values: { value } });

export const intl = {
  /** A day like `2025-03-31`, or a time on the clock like `2025-03-31T09:30`. */
  date: formatted('date'),
  /** One day or a range, with the month's name. */
  days: (from: string, to = from) => formatted('days')(`${from}/${to}`),
  /** Like `2025-03`. */
  month: formatted('month'),
  country: formatted('country'),
  language: formatted('language'),
  money: (amount: number, currency: string) => formatted('money')(`${amount} ${currency}`),
  /** The code of the language that the message is being worded in, for a `select`. */
  readersLanguage: formatted('reader')(''),
};
