import { format } from 'numfmt';
import { DAY_MS } from '@domain/traffic/period';

/** Spreadsheets count days from here, so a time of day alone falls on this date. */
const FIRST_DAY_ENDS = Date.UTC(1899, 11, 31);

/** Gives the function that writes a workbook's value as a reader expects it, in the page's language. */
export function cellWriter(language: string): (value: unknown, numberFormat?: string) => string {
  const writer = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
  const [day, time, dayAndTime] = [
    writer({ dateStyle: 'long' }),
    writer({ timeStyle: 'short' }),
    writer({ dateStyle: 'long', timeStyle: 'short' }),
  ];

  return (value, numberFormat) => {
    if (value instanceof Date) {
      // The cell's own format may be one such as 3/4/27, which reads differently from country to country.
      const moment = Math.round(value.getTime() / 1000) * 1000;
      if (Number.isNaN(moment)) return '';
      return (moment < FIRST_DAY_ENDS ? time : moment % DAY_MS === 0 ? day : dayAndTime).format(moment);
    }
    if (typeof value === 'number') {
      // Spreadsheets show 15 digits, which hides the errors of their arithmetic.
      const plain = String(Number(value.toPrecision(15)));
      return numberFormat ? format(numberFormat, value, { locale: language, throws: false, invalid: plain }) : plain;
    }
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
  };
}
