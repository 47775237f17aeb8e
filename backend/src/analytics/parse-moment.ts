import { DateTime } from 'luxon';
import { msg } from '@domain/messages/report.generated';
import { invalid } from '@domain/refusal';

/** A time without an offset is refused: it could be the page's, this machine's or UTC. */
export function parseMoment(text: string, name: string, { dateMeans }: { dateMeans: 'start' | 'end' }): Date {
  const isDate = /^\d{4}-\d\d-\d\d$/.test(text);
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone: 'utc' });
  if (!time.isValid || !(isDate || /^\d{4}-.*[T ].*(Z|[+-]\d\d(:?\d\d)?)$/i.test(text))) {
    throw invalid('time_invalid', msg.momentInvalid({ name }));
  }
  return (isDate && dateMeans === 'end' ? time.endOf('day') : time).toJSDate();
}

/** The moment that a report goes back to. One that has yet to come means now, and gives undefined. */
export function parseAsOf(text: string, name = 'asOf'): number | undefined {
  const moment = parseMoment(text, name, { dateMeans: 'end' });
  if (moment.getUTCFullYear() < 2000) throw invalid('time_invalid', msg.momentTooEarly({ name }));
  return moment.getTime() < Date.now() ? moment.getTime() : undefined;
}
