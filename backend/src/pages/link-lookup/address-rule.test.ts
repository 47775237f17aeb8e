import fc from 'fast-check';
import { isPublicAddress, mayConnect } from './address-rule';

test.each([
  '0.0.0.0',
  '10.1.2.3',
  '100.64.0.1',
  '127.0.0.1',
  '127.255.0.9',
  '169.254.169.254',
  '172.16.0.1',
  '172.31.255.255',
  '192.0.0.8',
  '192.168.1.1',
  '198.18.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '::',
  '::1',
  'fe80::1',
  'fe80::1%eth0',
  'fd00:ec2::254',
  'fec0::1',
  'ff02::1',
  '::ffff:10.0.0.1',
  '::ffff:7f00:1',
  '::127.0.0.1',
  '64:ff9b::a00:1',
  '2002:7f00:1::',
  '2001:0:4136:e378::1',
  'example.com',
  '',
])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each(['1.1.1.1', '172.15.255.255', '172.32.0.0', '100.128.0.1', '2606:4700::1111'])('%s is public', (address) =>
  expect(isPublicAddress(address)).toBe(true),
);

test('no address of a private range is public, plain or wrapped in IPv6', () => {
  const byte = fc.nat(255);
  const prefixes = fc.constantFrom('10.7', '127.0', '169.254', '172.20', '192.168');
  fc.assert(
    fc.property(
      prefixes,
      byte,
      byte,
      fc.constantFrom('', '::ffff:', '64:ff9b::'),
      (prefix, c, d, wrapper) => !isPublicAddress(`${wrapper}${prefix}.${c}.${d}`),
    ),
  );
});

test('a public address is reached on web ports only, and a private one only if the operator lists it', () => {
  expect([443, 27017].map((port) => mayConnect('1.1.1.1', port, []))).toEqual([true, false]);
  expect([[], ['10.0.0.6'], ['10.0.0.5']].map((allowed) => mayConnect('10.0.0.5', 80, allowed))).toEqual([
    false,
    false,
    true,
  ]);
});
