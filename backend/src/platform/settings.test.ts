import { Settings } from './settings';

test('the defaults need no setting, and an empty one is unset', () => {
  expect(new Settings({ PORT: '', PUBLIC_URL: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
    basePath: '',
    trustedProxies: 0,
    rateLimits: true,
    logFormat: 'text',
  });
});

test('PUBLIC_URL may carry a path', () => {
  expect(new Settings({ PUBLIC_URL: 'https://Example.com/bio/' })).toMatchObject({
    publicUrl: 'https://example.com/bio',
    basePath: '/bio',
  });
});

test.each([
  ['PORT', '0'],
  ['PORT', '80.5'],
  ['HOST', 'http://0.0.0.0'],
  ['PUBLIC_URL', 'example.com'],
  ['PUBLIC_URL', 'https://example.com/?x=1'],
  ['TRUST_PROXY', 'true'],
  ['MONGODB_URL', 'localhost:27017'],
  ['VISITOR_ID', 'never'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => new Settings({ [name]: value })).toThrow(new RegExp(`^${name} must be `));
});
