import fc from 'fast-check';
import type { Settings } from '../platform/settings';
import { parsePhone } from './addresses';

const parse = (typed, ...countries) => parsePhone(typed, { sms: { countries } } as Settings).number;

test.each([
  ['(202) 555-0123', '+12025550123'],
  ['1-202-555-0123', '+12025550123'],
  ['202.555.0123', '+12025550123'],
  ['tel:+1 202 555 0123', '+12025550123'],
  ['\u202a+1 (202) 555‑0123\u202c', '+12025550123'],
  ['＋１ ２０２ ５５５ ０１２３', '+12025550123'],
  ['0151 / 234 567 89', '+4915123456789'],
  ['0049 151 23456789', '+4915123456789'],
  ['(+49) 0151 23456789', '+4915123456789'],
  ['4915123456789', '+4915123456789'],
  ['+٤٩١٥١٢٣٤٥٦٧٨٩', '+4915123456789'],
])('%s is %s', (typed, number) => expect(parse(typed, 'US', 'DE')).toBe(number));

test.each([
  ['06 12 34 56 78', ['FR', 'NL']],
  ['202 555 0123', []],
  ['call 202 555 0123', ['US']],
])('%s, among %j, needs its country code', (typed, countries) => {
  expect(() => parse(typed, ...countries)).toThrow('Start the number with + and your country code');
});

test('spacing never changes the number', () => {
  const gaps = fc.array(fc.constantFrom('', ' ', '-', '.', '\u00a0', '–'), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(gaps, (gap) => {
      expect(parse(`+${[...'4915123456789'].map((digit, index) => digit + (gap[index] ?? '')).join('')}`)).toBe(
        '+4915123456789',
      );
    }),
  );
});
