import fc from 'fast-check';
import { decimalsOf, formatMoney, inMajorUnits } from './format-money';
import { CURRENCIES, MAX_AMOUNT, parseAmount } from './money';
import { parseIban, parsePixKey, parseTipLinks, parseTips } from './parse-tips';
import { NO_TIPS } from './payments';
import { tipCode } from './tip-codes';

test('an amount reads back exactly, with a point or a comma', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: MAX_AMOUNT }),
      fc.constantFrom(...CURRENCIES),
      fc.constantFrom('.', ','),
      (amount, currency, mark) => {
        const typed = inMajorUnits(amount, currency).toFixed(decimalsOf(currency)).replace('.', mark);
        expect(parseAmount(typed, currency)).toBe(amount);
      },
    ),
  );
  expect([formatMoney(1250, 'EUR', 'en'), formatMoney(1200, 'USD', 'en'), formatMoney(1250, 'JPY', 'en')]).toEqual([
    '€12.50',
    '$12',
    '¥1,250',
  ]);
});

test("a Pix code is the example in the central bank's manual", () => {
  const tips = { ...NO_TIPS, pixKey: '123e4567-e12b-12d1-a456-426655440000', name: 'Fulano de Tal', city: 'BRASÍLIA' };
  expect(tipCode(parseTips(tips), 'pix')).toBe(
    '00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-4266554400005204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***63041D3D',
  );
});

test('a name cannot add a line or a parameter to a code', () => {
  const tips = parseTips({ ...NO_TIPS, name: 'Zoë\nDE00&am=9', iban: 'IBAN: no93 8601 1117 947', upiId: 'Zoe@Bank' });
  expect(tipCode(tips, 'sepa')).toBe('BCD\n002\n1\nSCT\n\nZoë DE00&am=9\nNO9386011117947');
  expect(tipCode(tips, 'upi')).toBe('upi://pay?pa=zoe@bank&pn=Zo%C3%AB%20DE00%26am%3D9&cu=INR');
});

test('one wrong digit in an IBAN is always noticed', () => {
  const ibans = fc.constantFrom('DE89370400440532013000', 'GB29NWBK60161331926819', 'FR1420041010050500013M02606');
  fc.assert(
    fc.property(ibans, fc.nat(), fc.integer({ min: 1, max: 9 }), (iban, index, step) => {
      const digits = [...iban.matchAll(/\d/g)];
      const { 0: digit, index: at } = digits[index % digits.length];
      expect(parseIban(iban)).toBe(iban);
      expect(() => parseIban(iban.slice(0, at) + ((Number(digit) + step) % 10) + iban.slice(at + 1))).toThrow();
    }),
  );
});

test.each([
  ['529.982.247-25', '52998224725'],
  ['529982247-25', '52998224725'],
  ['529 982 247 25', '52998224725'],
  ['11.222.333/0001-81', '11222333000181'],
  ['12.ABC.345/01DE-35', '12ABC34501DE35'],
  ['+55 (11) 91234-5678', '+5511912345678'],
  ['Mira@Example.com', 'mira@example.com'],
])('the Pix key %s is %s', (typed, key) => expect(parsePixKey(typed)).toBe(key));

test.each([
  '529.982.247-26',
  '111.111.111-11',
  '(11) 91234-5678',
  '11 98765-4374',
  '21 9 9876-1282',
  '+49 30 1234567',
  'mira',
])('%s is no Pix key', (typed) => expect(() => parsePixKey(typed)).toThrow());

test.each(['paypal.me.evil.example/mira', 'https://paypal.me@evil.example', 'javascript:alert(1)'])(
  '%s is no tip link',
  (typed) => expect(() => parseTipLinks([typed])).toThrow(),
);
