import { LOCALE } from './language';

const LETTERS = Array.from({ length: 26 }, (_, index) => String.fromCharCode(65 + index));
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** For a select, by name. Codes that the browser does not know, or that are another's old name, are left out. */
export function optionsFor(type: 'region' | 'language', codes: string[]) {
  const names = new Intl.DisplayNames(LOCALE, { type, fallback: 'none' });
  return codes
    .filter((code) => new Intl.Locale(type === 'region' ? `und-${code}` : code)[type] === code)
    .flatMap((value) => [names.of(value)].flatMap((label) => (label ? { value, label } : [])))
    .sort((a, b) => a.label.localeCompare(b.label, LOCALE));
}

export const countryOptions = () =>
  optionsFor(
    'region',
    PAIRS.filter((code) => !/^(E[UZ]|UN|QO|X[AB]|ZZ)$/.test(code)),
  );

export const languageOptions = () =>
  optionsFor(
    'language',
    PAIRS.map((code) => code.toLowerCase()),
  );
