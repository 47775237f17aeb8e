import fc from 'fast-check';
import { problemWith } from '../refusal';
import { parseAddress } from './address';

test.each([
  'https://maps.example/?ug=Eo%2BGA%2F%3D&x=1',
  'HTTP://Example.com/Path#Top',
  'https://bücher.example/straße?q=a b',
  'http://localhost:8080',
  'tel:+15555550100',
  'tel:5550100',
  'sms:+15555550100?body=Hi',
  'MAILTO:band@example.com?subject=Hi',
])('%s is kept as typed', (address) => {
  expect(parseAddress(` ${address}\n`)).toBe(address);
});

test.each([
  ['example.com', 'https://example.com'],
  ['example.com:8080/x', 'https://example.com:8080/x'],
  ['//example.com/x', 'https://example.com/x'],
  ['medium.example/@mira', 'https://medium.example/@mira'],
  ['example.com/?to=https://other.example', 'https://example.com/?to=https://other.example'],
  ['example.com?to=a@b.example', 'https://example.com?to=a@b.example'],
  ['192.168.100.200', 'https://192.168.100.200'],
  ['coach@example.com', 'mailto:coach@example.com'],
  ['+1 555 555 0100', 'tel:+15555550100'],
  ['(555) 555-0100', 'tel:5555550100'],
])('%s becomes %s', (typed, address) => {
  expect(parseAddress(typed)).toBe(address);
});

test.each([
  ['', /^URL is required$/],
  ['@mycoaching', /handle/],
  ['mycoaching', /as in example\.com/],
  ['my shop.com', /as in example\.com/],
  ['/u/mira', /as in example\.com/],
  ['javascript:alert(1)', /can start with/],
  ['javascript:1', /can start with/],
  ['JaVaScRiPt://example.com/%0aalert(1)', /can start with/],
  ['data:text/html,hi', /can start with/],
  ['ftp://example.com', /can start with/],
  ['java\nscript:alert(1)', /valid URL/],
  ['https:example.com', /valid URL/],
  ['https://', /valid URL/],
  ['mailto:', /valid URL/],
  [`https://example.com/${'x'.repeat(4096)}`, /at most 4,096 characters/],
])('%j is refused', (typed, message) => {
  expect(() => parseAddress(typed)).toThrow(message);
});

test('whatever is accepted has an allowed scheme in a browser, and is accepted unchanged again', () => {
  const pieces = [
    'javascript',
    'https',
    'tel',
    'data',
    ':',
    '//',
    '/',
    '\\',
    '.',
    '@',
    ' ',
    '\t',
    '\u0001',
    '#',
    'a.example',
    '5550100',
  ];
  const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(typed, (input) => {
      fc.pre(!problemWith(() => parseAddress(input)));
      const address = parseAddress(input);
      const opened = new URL(address, 'https://linkfold.example/u/mira');
      expect(opened.protocol).toMatch(/^(https?|mailto|tel|sms):$/);
      expect(opened.hostname).not.toBe('linkfold.example');
      expect(parseAddress(address)).toBe(address);
    }),
    { numRuns: 500 },
  );
});
