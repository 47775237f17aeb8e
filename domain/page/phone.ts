import { parseDigits, parsePhoneNumberFromString, validatePhoneNumberLength } from 'libphonenumber-js/min';
import { invalid } from '../refusal';

const PHONE = /^(\(?\+?[\p{Nd} ()./\p{Pd}−]+?)(?:,? ?(?:;ext=|ext\.?|x) ?(\d{1,6}))?$/iu;
const IPV4_OR_DATE = /^(\d{1,3}(\.\d{1,3}){3}(\/.*)?|\d\d?\/\d\d?\/\d{4})$/;

/** From this many digits on, a number is taken to include its country code. */
const SHORTEST_WITHOUT_PLUS = 11;

/** Keyboards for Chinese and Japanese type wide digits and signs. */
function partsOf(typed: string) {
  const [, written = '', extension] = PHONE.exec(typed.normalize('NFKC')) ?? [];
  return { written, digits: parseDigits(written), hasPlus: written.includes('+'), extension };
}

export function isPhoneNumber(text: string): boolean {
  const { written, digits } = partsOf(text);
  return digits.length >= 7 && digits.length <= 15 && !IPV4_OR_DATE.test(written) && !written.startsWith('/');
}

/** After a country code, the 0 that is dialled only at home goes, where that country has one. */
export function telAddress(typed: string): string {
  const { written, digits, hasPlus, extension } = partsOf(typed);
  const isInternational = hasPlus || /^00.*\(0\)/.test(written);
  const international = `+${digits.replace(/^00/, '')}`;
  const number = isInternational ? (parsePhoneNumberFromString(international)?.number ?? international) : digits;
  return `tel:${number}${extension ? `;ext=${extension}` : ''}`;
}

/** The digits of a number with its country code. Whether anyone has that number is not asked. */
export function internationalDigits(typed: string): string {
  const { written, digits, hasPlus } = partsOf(typed);
  const number = parsePhoneNumberFromString(`+${digits.replace(/^00/, '')}`);
  // Most national numbers also read as some other country's, so without a + the code must be plain to see.
  const firstGroup = parseDigits(written.split(/[^\p{Nd}]/u, 1)[0] ?? '');
  const showsCode = digits.length >= SHORTEST_WITHOUT_PLUS && [digits, number?.countryCallingCode].includes(firstGroup);
  if (!number || !(hasPlus || digits.startsWith('00') || showsCode))
    throw invalid('phone_invalid', 'Start the number with + and your country code, as in +44');
  if (validatePhoneNumberLength(number.number) === 'TOO_SHORT')
    throw invalid(
      'phone_invalid',
      `That is too short for a number with the country code +${number.countryCallingCode}`,
    );
  return number.number.slice(1);
}
