import fc from 'fast-check';
import { hostIn, hostsOf } from './host';
import { hostsOnLine } from './host-list';

test.each([
  ['Links.Example.COM.', 'links.example.com'],
  [' https://user:pw@www.example.com:8443/a?b#c ', 'www.example.com'],
  ['Bücher.example', 'xn--bcher-kva.example'],
  ['ｅｘａｍｐｌｅ。com', 'example.com'],
  ['192.0.2.7/login', '192.0.2.7'],
  ['http://0xc0.0.2.7', '192.0.2.7'],
  ...['', 'localhost', '1.5', '2025.01.02', 'two words.com', 'me@example.com', 'a..com'].map((typed) => [
    typed,
    undefined,
  ]),
])('the host in %j is %s', (typed, host) => expect(hostIn(typed)).toBe(host));

test('however a link spells a host, it leads there and to the domains above', () => {
  const spellings = fc.tuple(
    fc.constantFrom(
      'https://',
      'HTTP://',
      'webcal://',
      '//',
      'https://bank.example@',
      'https://www.',
      'https://a.b.c.d.e.f.g.h.i.j.k.',
    ),
    fc.mixedCase(fc.constantFrom('bad.example', 'b%61d.example', 'ｂａｄ。example', 'ba\u00add.example')),
    fc.constantFrom('', '.', ':8080', '/x', '\\@bank.example', '?u=bank.example', '#@bank.example'),
  );
  fc.assert(
    fc.property(spellings, (parts) => {
      expect(hostsOf(parts.join(''))).toContain('bad.example');
      expect(hostsOf(parts.join(''))).not.toContain('bank.example');
    }),
  );
  for (const address of ['https://notbad.example', 'https://bad.example.com', 'spotify:bad.example', ''])
    expect(hostsOf(address)).not.toContain('bad.example');
});

test.each([
  ['0.0.0.0 a.example www.b.example # ads', ['a.example', 'b.example']],
  ['||a.example^$third-party', ['a.example']],
  ['*.A.example;"b.example"', ['a.example', 'b.example']],
  ['hxxps[:]//a[.]example/login', ['a.example']],
  ['7,http://a.example/x,https://reports.example/7,2025-01-02', ['a.example']],
  ['http://a.example/to,bank.example', ['a.example']],
  ['# a.example', []],
  ['! a.example', []],
  ['||a.example^', ['a.example']],
  ['https://a.example/$x^#y#z', ['a.example']],
  [',,', []],
  ['Exported from reports.example today', undefined],
  ['host,reason', undefined],
])('the line %j bans %j', (line, hosts) => expect(hostsOnLine(line)).toEqual(hosts));

test.each([
  '@@||a.example^',
  'a.example##.ad-banner',
  'a.example,b.example#@#.promo',
  'a.example#$#abort-on-property-read ads',
  '/banner.js$domain=a.example|b.example',
  '/banner.js',
  '-ad-banner.gif',
  '.co.uk/ads/',
  'a.example/ads.js$script',
  '|https://a.example/ads',
  '||a.example/ads/*$script',
  '||a.example/ads^',
  '||a.example^$script',
  '||a.example^$third-party,domain=b.example|c.example',
  '||a.example^$badfilter',
])("an ad blocker's rule %j is skipped", (line) => expect(hostsOnLine(line)).toBeUndefined());
