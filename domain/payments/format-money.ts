const WITHOUT_DECIMALS = ['CLP', 'JPY', 'KRW', 'VND', 'XAF', 'XOF'];

export const decimalsOf = (currency: string) => (WITHOUT_DECIMALS.includes(currency) ? 0 : 2);
export const inMajorUnits = (amount: number, currency: string) => amount / 10 ** decimalsOf(currency);

/** A round amount has no decimals. */
export function formatMoney(amount: number, currency: string, language: string): string {
  const major = inMajorUnits(amount, currency);
  const digits = Number.isInteger(major) ? 0 : decimalsOf(currency);
  const options = {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  } as const;
  return new Intl.NumberFormat(language, options).format(major);
}
