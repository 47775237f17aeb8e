import { parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js/max';
import { parseCredentials } from '@domain/accounts/credentials';
import { emailKey, parseEmail, parseKnownEmail } from '@domain/accounts/email';
import type { Contact } from '@domain/api/auth';
import { msg } from '@domain/messages/account.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { isPhoneNumber } from '@domain/page/phone';
import { invalid } from '@domain/refusal';
import { withAsciiDigits, withoutMarks } from '@domain/text';
import { Settings } from '../platform/settings';

const INTERNATIONAL_PREFIX = /^\(?(\+|00)/;

/** Somewhere that a code can be sent. */
export interface Address {
  type: 'email' | 'phone';
  value: string;
}

/** What makes two spellings the same. */
export const addressKey = ({ value }: Address) => emailKey(value);

/** Other kinds of number cannot take a text, or pay their owner for each one. */
export const isMobile = (number: PhoneNumber) => ['MOBILE', 'FIXED_LINE_OR_MOBILE'].includes(number.getType() ?? '');

export const isInSmsCountry = (phone: string, { sms }: Pick<Settings, 'sms'>) =>
  sms?.countries.some((country) => country === parsePhoneNumberFromString(phone)?.country) ?? false;

/** Without a country code, a number has to be a mobile's in exactly one of the site's countries. */
export function parsePhone(input: string, { sms }: Pick<Settings, 'sms'>): PhoneNumber {
  const typed = withAsciiDigits(withoutMarks(input).normalize('NFKC')).replace(/^tel:/i, '');
  const hasCode = INTERNATIONAL_PREFIX.test(typed);
  const international = parsePhoneNumberFromString(`+${typed.replace(INTERNATIONAL_PREFIX, '')}`);
  const countries = sms?.countries ?? [];
  const readings = hasCode
    ? [international]
    : // People also leave out just the plus.
      [international, ...countries.map((country) => parsePhoneNumberFromString(typed, country))].filter(
        (reading) => reading?.country && countries.includes(reading.country) && isMobile(reading),
      );
  const [number, ...others] = readings.filter((reading) => isPhoneNumber(typed) && reading?.isValid() && !reading.ext);
  if (number && others.every((other) => other?.number === number.number)) return number;
  throw invalid('phone_invalid', hasCode ? msg.phoneInvalid() : msg.countryCodeRequired());
}

export function parseAddress(
  { email = '', phone = '' }: Contact,
  settings: Settings,
  whenMissing = msg.contactRequired(),
): Address {
  if (email.trim() && phone.trim()) throw invalid('invalid_request', msg.contactAmbiguous());
  if (email.trim()) return { type: 'email', value: parseKnownEmail(email) };
  if (phone.trim()) return { type: 'phone', value: parsePhone(phone, settings).number };
  throw invalid('invalid_request', whenMissing);
}

/** For an address that is being added to an account, which has to pass the stricter rules. */
export function parseNewAddress(contact: Contact, settings: Settings): Address {
  const { type, value } = parseAddress(contact, settings);
  return { type, value: type === 'email' ? parseEmail(value) : value };
}

/** A blank `email` is refused with the same message as in earlier releases. */
export function parseLogin({ password = '', ...contact }: Contact & { password?: string }, settings: Settings) {
  const { email } = contact;
  if (email !== undefined && !contact.phone) parseCredentials({ email, password });
  if (!password) throw invalid('invalid_request', ruleMsg.contactAndPasswordRequired());
  return { address: parseAddress(contact, settings, ruleMsg.contactAndPasswordRequired()), password };
}
