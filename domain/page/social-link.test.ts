import { PLATFORM_IDS, platformOf } from './platforms';
import { detectPlatform, parseNewSocialLink, parseSocialAccount, parseSocialLinkChanges } from './social-link';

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
  ['bandcamp', 'nova', 'nova', 'https://nova.bandcamp.com'],
  ['substack', 'nova.substack.com', 'nova', 'https://nova.substack.com'],
  ['bluesky', '@nova', 'nova.bsky.social', 'https://bsky.app/profile/nova.bsky.social'],
  ['mastodon', '@nova@music.example', 'nova@music.example', 'https://music.example/@nova'],
  ['pinterest', 'https://www.pinterest.co.uk/nova/', 'nova', 'https://www.pinterest.co.uk/nova/'],
  ['whatsapp', '+1 (555) 555-0100', '15555550100', 'https://wa.me/15555550100'],
  ['phone', 'tel:+1 555 555 0100', '+1 555 555 0100', 'tel:+15555550100'],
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
  ['spotify', 'nova', 'Paste the address'],
  ['mastodon', 'nova', 'Include your server'],
  ['whatsapp', '07700 900123', 'country code'],
  ['phone', 'nova', 'valid phone number'],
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

test("each platform's own addresses pick it, and a handle picks none", () => {
  for (const id of PLATFORM_IDS.filter((id) => platformOf(id).template)) {
    expect(detectPlatform(parseSocialAccount(id, '15555550100').url)).toBe(id);
  }
  const typed = [
    'open.spotify.com/artist/1',
    '@nova@music.example',
    'tel:+15555550100',
    'pinterest.fan',
    'example.com/nova',
  ];
  expect(typed.map(detectPlatform)).toEqual(['spotify', 'mastodon', 'phone', undefined, undefined]);
});
