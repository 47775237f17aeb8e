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
  ['whatsapp', '+44 (0)7700 900123', '447700900123', 'https://wa.me/447700900123'],
  ['whatsapp', '0044 07700/900123', '447700900123', 'https://wa.me/447700900123'],
  ['whatsapp', '447700900123', '447700900123', 'https://wa.me/447700900123'],
  ['whatsapp', '1 (555) 555-0100', '15555550100', 'https://wa.me/15555550100'],
  ['whatsapp', '\u202a+1 555\u2011555\u20110100\u202c', '15555550100', 'https://wa.me/15555550100'],
  ['whatsapp', 'whatsapp://send?phone=15555550100', '15555550100', 'https://wa.me/15555550100'],
  ['whatsapp', 'https://wa.me/+44 (0)7700 900123', '447700900123', 'https://wa.me/447700900123'],
  ['whatsapp', 'wa.me/15555550100', '15555550100', 'https://wa.me/15555550100'],
  ['instagram', '\u200e@nova\u200b', 'nova', 'https://instagram.com/nova'],
  ['email', 'band@example.com\u200f', 'band@example.com', 'mailto:band@example.com'],
  ['youtube', `UC${'a'.repeat(22)}`, `UC${'a'.repeat(22)}`, `https://youtube.com/channel/UC${'a'.repeat(22)}`],
  ['discord', 'aB3dE9x', 'aB3dE9x', 'https://discord.gg/aB3dE9x'],
  ['discord', 'discord.gg/nova', 'nova', 'https://discord.gg/nova'],
  ['discord', '100000000000000001', '100000000000000001', 'https://discord.com/users/100000000000000001'],
  ['spotify', 'spotify:artist:4aB', 'https://open.spotify.com/artist/4aB', 'https://open.spotify.com/artist/4aB'],
  ['phone', '+44 (0)7700 900123', '+44 (0)7700 900123', 'tel:+447700900123'],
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
  ['whatsapp', '(555) 555-0100', 'country code'],
  ['whatsapp', 'wa.me/07700900123', 'country code'],
  ['whatsapp', '6465550100', 'country code'],
  ['whatsapp', '11 95555-0100', 'country code'],
  ['whatsapp', '+1 555 0100', 'too short'],
  ['tiktok', 'www.tiktok.com', "a website's name"],
  ['tiktok', 'instagram.com', "a website's name"],
  ['tiktok', 'https://www.tiktok.com/', "TikTok's home page"],
  ['substack', 'substack.com', "Substack's home page"],
  ['github', 'nova.example', "a website's name"],
  ['discord', 'nova', 'Paste an invite link'],
  ['discord', 'NovaRay', 'Paste an invite link'],
  ['discord', 'nova#1234', 'Paste an invite link'],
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

test('an account that would be refused today can still be hidden', () => {
  const link = { id: 'x', platform: 'whatsapp', username: '5555550100', url: 'https://wa.me/5555550100' };
  expect(parseSocialLinkChanges(link, { ...link, isActive: false })).toEqual({ isActive: false });
});

test("each platform's own addresses pick it, and a handle picks none", () => {
  for (const id of PLATFORM_IDS.filter((id) => platformOf(id).template)) {
    expect(detectPlatform(parseSocialAccount(id, id === 'discord' ? 'aB3dE9x' : '15555550100').url)).toBe(id);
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
