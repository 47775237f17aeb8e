import { clientAddress } from './client-address';
import { networkOf, RateLimit } from './rate-limit';

const addressOf = (forwarded, trustedProxies = 1) =>
  clientAddress(
    { headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: '::ffff:10.0.0.1' } },
    trustedProxies,
  );

test.each([
  [
    '192.0.2.7',
    ['192.0.2.7', '192.0.2.7:50001', '::ffff:192.0.2.7', '[::ffff:192.0.2.7]:443', '10.1.1.1, 192.0.2.7:1'],
  ],
  ['2001:db8::1', ['2001:db8::1', '[2001:db8::1]:50001', '[2001:db8::1]', '2001:DB8:0:0:0:0:0:1']],
  ['2001:db8::1:443', ['2001:db8::1:443']],
  ['10.0.0.1', [undefined, '']],
])('%s has one spelling', (address, spellings) => {
  expect(spellings.map((forwarded) => addressOf(forwarded))).toEqual(spellings.map(() => address));
});

test('only trusted proxies are believed', () => {
  expect([0, 1, 2].map((trusted) => addressOf('192.0.2.1:1, 192.0.2.2:2', trusted))).toEqual([
    '10.0.0.1',
    '192.0.2.2',
    '192.0.2.1',
  ]);
});

test('an IPv6 subscriber is one network', () => {
  expect(networkOf('2001:db8:0:1::5')).toBe(networkOf('2001:db8:0:1:a:b:c:d'));
  expect(networkOf('2001:db8:0:1::5')).not.toBe(networkOf('2001:db8:0:2::5'));
});

test('an allowance can be taken in parts, and a refusal uses none of it', async () => {
  const limit = new RateLimit({ rateLimits: true }, { what: 'Too many bytes', count: 100, perMinutes: 1 });
  await limit.take('a', 60);
  await expect(limit.take('a', 60)).rejects.toThrow('Too many bytes');
  await limit.take('a', 40);
  await expect(limit.take('a')).rejects.toThrow('Too many bytes');
});
