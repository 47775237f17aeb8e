import { parseNewSocialLink, parseSocialAccount, parseSocialLinkChanges } from './social-link';

test.each([
  ['instagram', '@nova.ray', 'nova.ray', 'https://instagram.com/nova.ray'],
  ['instagram', 'https://www.instagram.com/nova/?hl=en', 'nova', 'https://www.instagram.com/nova/?hl=en'],
  ['instagram', 'instagram.com/nova', 'nova', 'https://instagram.com/nova'],
  ['twitter', 'https://x.com/nova', 'nova', 'https://x.com/nova'],
  ['tiktok', '@nova', 'nova', 'https://tiktok.com/@nova'],
  ['youtube', 'youtube.com/@nova', 'nova', 'https://youtube.com/@nova'],
  ['youtube', 'https://youtube.com/channel/UC1', 'https://youtube.com/channel/UC1', 'https://youtube.com/channel/UC1'],
  ['linkedin', 'nova-ray', 'nova-ray', 'https://linkedin.com/in/nova-ray'],
  ['email', 'band@example.com', 'band@example.com', 'mailto:band@example.com'],
  ['email', 'mailto:band@example.com', 'band@example.com', 'mailto:band@example.com'],
  ['website', 'example.com', 'example.com', 'https://example.com'],
])('%s typed as %s', (platform, typed, username, url) => {
  expect(parseSocialAccount(platform, typed)).toEqual({ platform, username, url });
});

test.each([
  ['instagram', ' ', 'Platform and username are required.'],
  ['myspace', 'nova', 'Unknown platform'],
  ['constructor', 'nova', 'Unknown platform'],
  ['instagram', 'https://notinstagram.com/nova', 'not on Instagram'],
  ['instagram', 'nova ray', 'not a username on Instagram'],
  ['github', '..', 'not a username on GitHub'],
  ['email', 'nova', 'valid email address'],
  ['website', 'nova@example.com', 'valid URL'],
])('%s refuses %j', (platform, typed, message) => {
  expect(() => parseSocialAccount(platform, typed)).toThrow(message);
});

test('saving an unchanged handle keeps the pasted address', () => {
  const link = parseNewSocialLink({ id: 'x', platform: 'twitter', username: 'https://x.com/nova' });
  expect(parseSocialLinkChanges(link, { platform: 'twitter', username: 'nova', isActive: false })).toEqual({
    isActive: false,
  });
});
