import fc from 'fast-check';
import { destinationAfterSignIn } from './auth-state';

test.each([
  ['/links?tab=1', '/profile', '/links?tab=1'],
  ['/builder', '/builder#design', '/builder#design'],
  [null, '/profile', '/profile'],
  [null, undefined, '/dashboard'],
  ['/auth?redirect=/auth', undefined, '/dashboard'],
])('redirect %s from %s leads to %s', (redirect, from, destination) => {
  expect(destinationAfterSignIn(redirect, from)).toBe(destination);
});

test('no redirect leaves our origin', () => {
  const pieces = fc.array(fc.constantFrom('/', '\\', '\t', '.', '..', '%2f', '@', 'https:', 'elsewhere.example'), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(pieces, (parts) => {
      expect(new URL(destinationAfterSignIn(parts.join('')), 'https://ours.example').origin).toBe(
        'https://ours.example',
      );
    }),
    { numRuns: 3000 },
  );
});
