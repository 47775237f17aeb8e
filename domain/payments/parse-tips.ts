import { isEmailAddress } from '../accounts/email';
import { msg } from '../messages/rule.generated';
import { parseWebAddress } from '../page/social-link';
import { invalid } from '../refusal';
import { parseText, withoutMarks } from '../text';
import { TIP_SERVICES, type Tips, tipServiceAt } from './payments';
import { asPixText } from './tip-codes';

const MAX_LINKS = 6;

/** The countries of SEPA, by the length of their IBANs. */
const IBAN_COUNTRIES: Record<number, string> = {
  15: 'NO',
  16: 'BE',
  18: 'DK FI NL',
  19: 'MK SI',
  20: 'AT EE LT LU',
  21: 'CH HR LI LV',
  22: 'BG DE GB IE ME RS VA',
  23: 'GI',
  24: 'AD CZ ES MD RO SE SK',
  25: 'PT',
  26: 'IS',
  27: 'FR GR IT MC SM',
  28: 'AL CY HU PL',
  31: 'MT',
};

export function parseTips(typed: Tips): Tips {
  const name = parseText(typed.name, { label: msg.labelName(), code: 'name', max: 70 });
  const city = parseText(typed.city, { label: msg.labelTipCity(), code: 'city', max: 70 });
  const [pixKey, iban, upiId] = [parsePixKey(typed.pixKey), parseIban(typed.iban), parseUpiId(typed.upiId)];
  if ((pixKey || iban || upiId) && !name) throw invalid('name_required', msg.holderRequired());
  if (pixKey && !(asPixText(name, 25) && asPixText(city, 15))) throw invalid('pix_invalid', msg.pixNeedsCity());
  return { name, pixKey, city, iban, upiId, links: parseTipLinks(typed.links) };
}

export function parseIban(typed: string): string {
  const iban = withoutMarks(typed)
    .toUpperCase()
    .replace(/^IBAN:?|[\s-]/g, '');
  if (!iban) return '';
  const isSepa = /^[A-Z]{2}\d\d[A-Z\d]+$/.test(iban) && IBAN_COUNTRIES[iban.length]?.includes(iban.slice(0, 2));
  if (!isSepa) throw invalid('iban_invalid', msg.ibanNotSepa());
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)));
  if (BigInt(digits) % 97n !== 1n) throw invalid('iban_invalid', msg.ibanMistyped());
  return iban;
}

export function parsePixKey(typed: string): string {
  const key = withoutMarks(typed).toLowerCase();
  const isRandom = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(key);
  if (!key || isRandom || (/^[!-~]{1,77}$/.test(key) && isEmailAddress(key))) return key;
  const bare = key.replace(/[\s()./-]/g, '').toUpperCase();
  const isCpf = /^(?!(\d)\1+$)\d{11}$/.test(bare) && hasCheckDigits(bare, 11);
  const isCnpj = /^(?!0+$)[\dA-Z]{12}\d\d$/.test(bare) && hasCheckDigits(bare, 9);
  // One phone number in a hundred has the check digits of a CPF, but is grouped in another way.
  const isGroupedAsCpf = /^(\d{3}[ .-]?){3}\/?\d\d$/.test(key);
  if (/^\+55\d{10,11}$/.test(bare) || (isCpf && isGroupedAsCpf) || isCnpj) return bare;
  throw invalid('pix_invalid', msg.pixKeyInvalid());
}

/** Modulo 11, with weights that rise from 2 at the right, and start again after `maxWeight`. */
function hasCheckDigits(number: string, maxWeight: number): boolean {
  return [number.length - 2, number.length - 1].every((at) => {
    const values = [...number.slice(0, at)].reverse().map((character) => character.charCodeAt(0) - 48);
    const rest = values.reduce((sum, value, index) => sum + value * (2 + (index % (maxWeight - 1))), 0) % 11;
    return Number(number[at]) === (rest < 2 ? 0 : 11 - rest);
  });
}

export function parseUpiId(typed: string): string {
  const id = withoutMarks(typed).toLowerCase();
  if (id && !/^[\w.-]{2,200}@[a-z][a-z\d]{1,63}$/.test(id)) throw invalid('upi_invalid', msg.upiIdInvalid());
  return id;
}

export function parseTipLinks(typed: string[]): string[] {
  const links = [...new Set(typed.filter((line) => line.trim()).map(parseWebAddress))];
  const services = [...new Set(Object.values(TIP_SERVICES))];
  if (links.length > MAX_LINKS || !links.every(tipServiceAt))
    throw invalid('tip_links_invalid', msg.tipLinksInvalid({ max: MAX_LINKS, services }));
  return links;
}
