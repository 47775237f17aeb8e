const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes a hundred times as long as using one. */
export function formatDate(language: string, options: Intl.DateTimeFormatOptions, moment: number): string {
  const key = language + JSON.stringify(options);
  const known =
    formats.get(key) ?? new Intl.DateTimeFormat(language, { timeZone: 'UTC', ...options, calendar: 'gregory' });
  formats.set(key, known);
  return known.format(moment);
}
