import { parsePhoneNumberFromString, validatePhoneNumberLength } from 'libphonenumber-js/min';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { withAsciiDigits, withoutMarks } from '../text';

const PHONE = /^(\(?\+?[\d ()./\p{Pd}−ー]+?)(?:,? ?(?:;ext=|ext\.?|x) ?(\d{1,6}))?$/iu;
const IPV4_OR_DATE = /^(\d{1,3}(\.\d{1,3}){3}(\/.*)?|\d\d?\/\d\d?\/\d{4})$/;

/** From this many digits on, a number is taken to include its country code. */
const SHORTEST_WITHOUT_PLUS = 11;

/** Keyboards for Chinese and Japanese type wide digits and signs, and ー for a hyphen. */
function partsOf(typed: string) {
  const [, written = '', extension] = PHONE.exec(withAsciiDigits(typed.normalize('NFKC'))) ?? [];
  return { written, digits: written.replace(/\D/g, ''), hasPlus: written.includes('+'), extension };
}

export function isPhoneNumber(text: string): boolean {
  const { written, digits } = partsOf(text);
  return digits.length >= 7 && digits.length <= 15 && !IPV4_OR_DATE.test(written) && !written.startsWith('/');
}

/** After a country code, the 0 that is dialled only at home goes, where that country has one, however often it was typed. */
function withoutHomePrefix(international: string): string {
  const number = parsePhoneNumberFromString(international)?.number ?? international;
  return number.length < international.length ? withoutHomePrefix(number) : number;
}

function dialable(typed: string): string {
  const { written, digits, hasPlus, extension } = partsOf(typed);
  const isInternational = hasPlus || /^00.*\(0\)/.test(written);
  const international = `+${digits.replace(/^00/, '')}`;
  const number = isInternational ? withoutHomePrefix(international) : digits;
  return extension ? `${number};ext=${extension}` : number;
}

export const telAddress = (typed: string) => `tel:${dialable(typed)}`;

/** As it was typed, unless a phone would dial that wrongly, as with the 0 in +44 (0)20 or the digits of another script. */
export const asDialled = (typed: string) =>
  typed.replace(/[ ().-]/g, '') === dialable(typed) ? typed : dialable(typed);

/** The number in a field that takes nothing else, as it was written. */
export function phoneIn(typed: string): string {
  const number = withoutMarks(typed).replace(/^(tel: ?)+/i, '');
  if (!isPhoneNumber(number)) throw invalid('phone_invalid', msg.phoneInvalid());
  return number;
}

/** The digits of a number with its country code. Whether anyone has that number is not asked. */
export function internationalDigits(typed: string): string {
  const { written, digits, hasPlus } = partsOf(typed);
  const number = parsePhoneNumberFromString(`+${digits.replace(/^00/, '')}`);
  // Most national numbers also read as some other country's, so without a + the code must be plain to see.
  const firstGroup = /^\d*/.exec(written)?.[0];
  const showsCode = digits.length >= SHORTEST_WITHOUT_PLUS && [digits, number?.countryCallingCode].includes(firstGroup);
  if (!number || !(hasPlus || digits.startsWith('00') || showsCode))
    throw invalid('phone_invalid', msg.countryCodeRequired());
  if (validatePhoneNumberLength(number.number) === 'TOO_SHORT')
    throw invalid('phone_invalid', msg.phoneTooShort({ countryCode: number.countryCallingCode }));
  return number.number.slice(1);
}
