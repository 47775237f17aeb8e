import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { withAsciiDigits } from '../text';
import { decimalsOf, inMajorUnits } from './format-money';

// An amount is a whole number of a currency's smallest unit, as Stripe takes it: cents, or yen.

/** Stripe's least charge in each currency. Where that is 1, it depends on the exchange rate. */
const LEAST = {
  AED: 200,
  ARS: 1,
  AUD: 50,
  BRL: 50,
  CAD: 50,
  CHF: 50,
  CLP: 1,
  COP: 1,
  CZK: 1500,
  DKK: 250,
  EGP: 1,
  EUR: 50,
  GBP: 30,
  HKD: 400,
  HUF: 17_500,
  ILS: 1,
  INR: 50,
  JPY: 50,
  KRW: 1,
  MAD: 1,
  MXN: 1000,
  MYR: 200,
  NOK: 300,
  NZD: 50,
  PHP: 1,
  PLN: 200,
  RON: 200,
  SAR: 1,
  SEK: 300,
  SGD: 50,
  THB: 1000,
  TRY: 1,
  USD: 50,
  VND: 1,
  XAF: 1,
  XOF: 1,
  ZAR: 1,
};

export type Currency = keyof typeof LEAST;
export const CURRENCIES = Object.keys(LEAST) as Currency[];

const EURO_AREA = 'AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK';

/** A first guess for a new price. A currency's code starts with its country's. */
export const currencyOfRegion = (region = 'US'): Currency =>
  EURO_AREA.includes(region) ? 'EUR' : (CURRENCIES.find((code) => code.startsWith(region)) ?? 'USD');

/** Stripe takes eight digits. */
export const MAX_AMOUNT = 99_999_999;

/** Reads 12, 12.5 or 12,50. As 1,500 means different amounts to different people, it is refused. */
export function parseAmount(typed: string, currency: string): number {
  const [, whole, fraction = ''] =
    /^(\d{1,8})(?:[.,٫](\d{1,2}))?$/.exec(withAsciiDigits(typed.normalize('NFKC').trim())) ?? [];
  const decimals = decimalsOf(currency);
  if (!whole || (decimals === 0 && Number(fraction) > 0))
    throw invalid('amount_invalid', msg.amountInvalid({ decimals }));
  return Number(whole) * 10 ** decimals + Number(fraction.padEnd(2, '0'));
}

export function checkAmount(amount: number, currency: Currency, least = LEAST[currency]): number {
  if (amount >= least && amount <= MAX_AMOUNT) return amount;
  const [min, max] = [inMajorUnits(least, currency), inMajorUnits(MAX_AMOUNT, currency)];
  throw invalid('amount_invalid', msg.amountOutOfRange({ min, max, currency }));
}
