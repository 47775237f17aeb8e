import fc from 'fast-check';
import { problemWith } from '@test/support/problem-with';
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
  'spotify:artist:4aB',
  'whatsapp://send?phone=15555550100',
  'xmpp:nova@chat.example',
  'matrix:u/nova:chat.example',
  'WEBCAL://example.com/tour.ics',
  'geo:48.8,2.3',
  'market://details?id=com.example',
  'https://archive.example/web/2020/https://shop.example/',
  'https://out.example/?u=https://shop.example&next%3Dhttps://b.example',
  'https://wa.me/15555550100?text=See https://shop.example',
  'https://wa.me/15555550100?text=Hi,',
  'https://files.example/My notes.pdf',
  'https://wiki.example/می\u200cخواهم/1914–1918/👩\u200d🎤/❤\ufe0f',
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
  ['+44 (0)7700 900123', 'tel:+447700900123'],
  ['+440 (0)7730 900123', 'tel:+447730900123'],
  ['0044 (0)7700 900123', 'tel:+447700900123'],
  ['(+44) 07700 900123', 'tel:+447700900123'],
  ['tel:+44 (0)7700 900123', 'tel:+447700900123'],
  ['tel:+44 020 7946 0000', 'tel:+442079460000'],
  ['sms:+44 (0)7700 900123?body=Hi', 'sms:+447700900123?body=Hi'],
  ['tel:+٩٧١ ٥٠ ١٢٣ ٤٥٦٧', 'tel:+971501234567'],
  ['+९१ ९८७६५ ४३२१०', 'tel:+919876543210'],
  ['０３ー５５５５ー０１００', 'tel:0355550100'],
  ['coach＠example．com', 'mailto:coach@example.com'],
  ['https://shop.example/1, ', 'https://shop.example/1'],
  ['+39 06 5555 0100', 'tel:+390655550100'],
  ['030/5550100', 'tel:0305550100'],
  ['＋１ ５５５－５５５－０１００', 'tel:+15555550100'],
  ['+1 555–555–0100 ext. 12', 'tel:+15555550100;ext=12'],
  ['\u202a+1\u00a0555\u2011555\u20110100\u202c', 'tel:+15555550100'],
  ['\u200ehttps://my\u2011shop.exam\u00adple/a\u200b\u200d', 'https://my-shop.example/a'],
  ['\u2066coach@example.com\u2069', 'mailto:coach@example.com'],
  ['https://https://shop.example', 'https://shop.example'],
  ['https://www.http://shop.example', 'http://shop.example'],
  ['http://https://https//shop.example', 'https://shop.example'],
  ['https://mailto:coach@example.com', 'mailto:coach@example.com'],
])('%s becomes %s', (typed, address) => {
  expect(parseAddress(typed)).toBe(address);
});

test.each([
  ['', /^URL is required$/],
  ['@mycoaching', /handle/],
  ['mycoaching', /as in example\.com/],
  ['my shop.com', /as in example\.com/],
  ['12.50', /as in example\.com/],
  ['fan.@example.com', /dot just before the @/],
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
  ['spotify://', /valid URL/],
  ['\u200b', /^URL is required$/],
  ['java\u200bscript:alert(1)', /can start with/],
  ['file:///etc/hosts', /can start with/],
  ['intent://x#Intent;end', /can start with/],
  ['https://a.example/1 https://b.example/2', /two addresses/],
  ['https://a.example/1?si=x\nhttps://b.example', /two addresses/],
  ['https://a.example/1,https://b.example', /two addresses/],
  ['https://a.examplehttps://b.example', /two addresses/],
  ['https://a.example/https://a.example/', /two addresses/],
  ['a.example/1 b.example/2', /two addresses/],
  ['a.example,b.example', /two addresses/],
  ['https://a.example b.example', /two addresses/],
  ['a.example/1 www.b.example', /two addresses/],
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
    '\u200b',
    'https://',
    '#',
    ',',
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
