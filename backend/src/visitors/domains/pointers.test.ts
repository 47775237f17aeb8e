import { word } from '@domain/messages/message';
import { isPublicSuffix, judgeAddresses, pointersFor } from './pointers';

const SITE = ['192.0.2.1', '2001:db8::1'];

test.each([
  ['mira.com', 'A AAAA'],
  ['mira.co.uk', 'A AAAA'],
  ['mira.com.br', 'A AAAA'],
  ['mira.duckdns.org', 'A AAAA'],
  ['www.mira.co.uk', 'CNAME'],
  ['links.mira.com', 'CNAME'],
])('%s is told to add %s', (host, types) => {
  expect(pointersFor(host, 'site.example', SITE).map(({ type }) => type)).toEqual(types.split(' '));
});

test('the top of a zone is never told to add a CNAME, and a public suffix is nobody’s domain', () => {
  expect(pointersFor('mira.co.uk', 'site.example', [])).toEqual([
    { type: 'ALIAS', name: 'mira.co.uk', value: 'site.example' },
  ]);
  expect(['co.uk', 'mira.co.uk', 'mira.test'].map(isPublicSuffix)).toEqual([true, false, false]);
});

test.each([
  [[], 'nowhere', ['does not lead anywhere']],
  [['192.0.2.1'], 'here', []],
  [SITE, 'here', []],
  [['192.0.2.1', '192.0.2.7', '2001:db8::7'], 'partly', ['A record of mira.com leads to 192.0.2.7', 'AAAA record']],
  [['192.0.2.7'], 'elsewhere', ['192.0.2.7, not to this site']],
])('the addresses %j lead %s', (own, leads, problems) => {
  const found = judgeAddresses('mira.com', own, SITE);
  expect({ ...found, problems: found.problems.map((problem) => word(problem, 'en')) }).toEqual({
    leads,
    problems: problems.map((words) => expect.stringContaining(words)),
  });
});
