import ICAL from 'ical.js';
import type { ContactBlock } from '@domain/blocks/kinds/contact';
import type { Appearance } from '@domain/blocks/kinds/dates';
import { fullNameOf } from '@domain/blocks/parts';
import { asDialled } from '@domain/page/phone';

// A contact card as a vCard, and a date as an iCalendar file.

type Property = [name: string, parameters: object, type: string, value: unknown];

const text = (name: string, value: string, type?: string[]): Property[] =>
  value ? [[name, type ? { type } : {}, 'text', value]] : [];

/** Older cards hold their numbers as they were typed. A phone dials an extension after a comma, which is a pause. */
const phone = (number: string, type: string): Property[] =>
  number ? [['tel', { type }, 'phone-number', asDialled(number).replace(';ext=', ',')]] : [];

/** Version 3.0, which is what iOS and Android write themselves. */
export function vCardOf(card: ContactBlock): string {
  const { givenName, familyName, organization, street, city, region, postalCode, country } = card;
  const address = ['', '', street, city, region, postalCode, country];
  const properties: Property[] = [
    ...text('version', '3.0'),
    ['n', {}, 'text', [familyName, givenName, '', '', '']],
    ...text('fn', fullNameOf(card)),
    ...text('title', card.jobTitle),
    ...text('email', card.email, ['INTERNET']),
    ...text('email', card.workEmail, ['WORK']),
  ];
  if (organization) properties.push(['org', {}, 'text', [organization]]);
  properties.push(...phone(card.phone, 'CELL'), ...phone(card.workPhone, 'WORK'));
  if (card.url) properties.push(['url', {}, 'uri', card.url]);
  if (address.some(Boolean)) properties.push(['adr', { type: 'WORK' }, 'text', address]);
  return ICAL.stringify(['vcard', properties, []]);
}

/** A time has no zone, as it is that of the place. Without one, the event takes the whole day. */
export function calendarFileOf(
  date: Appearance,
  about: { uid: string; name: string; pageUrl: string; now: Date },
): string {
  const { day, time, place, venue, url, status } = date;
  const event: Property[] = [
    ...text('uid', about.uid),
    ['dtstamp', {}, 'date-time', about.now.toISOString().replace(/\.\d+/, '')],
    time ? ['dtstart', {}, 'date-time', `${day}T${time}:00`] : ['dtstart', {}, 'date', day],
    ['duration', {}, 'duration', time ? 'PT2H' : 'P1D'],
    ...text('summary', `${about.name} · ${place}`),
    ...text('location', [venue, place].filter(Boolean).join(', ')),
    ...text('status', status === 'cancelled' ? 'CANCELLED' : 'CONFIRMED'),
    ['url', {}, 'uri', url || about.pageUrl],
  ];
  const calendar = [...text('version', '2.0'), ...text('prodid', '-//Linkfold//Dates//EN')];
  return ICAL.stringify(['vcalendar', calendar, [['vevent', event, []]]]);
}
