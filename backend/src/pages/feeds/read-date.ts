const monthsIn = (language: string) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month, 15).toLocaleString(language, { month: 'short' }).slice(0, 3).toLowerCase(),
  );

const ENGLISH = monthsIn('en');
/** Some feeds name months in their own language. */
const MONTHS = ['en', 'pt', 'es', 'de', 'it', 'nl'].map(monthsIn);

/** A feed's date as a moment, or NaN. An unknown zone, such as CEST, is taken for UTC, as only the day is shown. */
export function readDate(written = ''): number {
  const [, day, name = '', rest = ''] =
    /(\d{1,2}) (\p{L}{3})\p{L}{0,7}\.? (\d{4}.*)/u.exec(written.slice(0, 100)) ?? [];
  const month = MONTHS.map((names) => names.indexOf(name.toLowerCase())).find((index) => index >= 0);
  if (month === undefined) return Date.parse(written);
  const date = `${day} ${ENGLISH[month]} ${rest}`;
  return Date.parse(date) || Date.parse(date.replace(/[a-z]+\s*$/i, 'UTC'));
}
