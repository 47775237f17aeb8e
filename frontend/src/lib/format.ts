import { LANGUAGE, LOCALE, t } from './language';

export const formatNumber = (number: number, options?: Intl.NumberFormatOptions) =>
  number.toLocaleString(LOCALE, options);

/** `percent` is from 0 to 100. */
export const formatPercent = (percent: number, options?: Intl.NumberFormatOptions) =>
  formatNumber(percent / 100, { style: 'percent', ...options });

/** Shortened from a thousand on, as in 1.2K. */
export function formatCount(count: number): string {
  const minimumFractionDigits = LANGUAGE === 'en' && count >= 1000 ? 1 : 0;
  return formatNumber(count, {
    notation: 'compact',
    minimumFractionDigits,
    maximumFractionDigits: 1,
    useGrouping: true,
  });
}

/** The values for a text like `{count, plural, one {{n} click} other {{n} clicks}}`, whose number is shortened. */
export const shortCount = (count: number) => ({ count, n: formatCount(count) });

export const formatDay = (time: string) => new Date(time).toLocaleDateString(LOCALE, { dateStyle: 'medium' });

/** One line of facts, without those that are missing. */
export const joinFacts = (...facts: (string | false | null | undefined)[]) => facts.filter(Boolean).join(' · ');

export const withoutScheme = (url: string) => url.replace(/^(https?:\/\/|mailto:|tel:)/i, '');

export const deviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A zone's id is English, so other languages get the name that `Intl` has for it. */
export function nameOfZone(timeZone: string): string {
  if (LANGUAGE === 'en' || timeZone === 'UTC') return timeZone.replaceAll('_', ' ');
  const parts = new Intl.DateTimeFormat(LOCALE, { timeZone, timeZoneName: 'longGeneric' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

export const formatMoment = (time: string | number, timeZone?: string) =>
  new Date(time).toLocaleString(LOCALE, {
    timeZone,
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

export const lastUsed = ({ lastUsedAt }: { lastUsedAt: string | null }) =>
  lastUsedAt ? t('last used {day}', { day: formatDay(lastUsedAt) }) : t('never used');
