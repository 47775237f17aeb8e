import { profileAt, readPasted } from './pasted';

test.each([
  [' ko-fi.com/nova\n', { is: 'address', url: 'https://ko-fi.com/nova' }],
  ['+47 22 55 01 00', { is: 'address', url: 'tel:+4722550100' }],
  ['tidal.com/1, deezer.com/1', { is: 'release', services: ['https://tidal.com/1', 'https://deezer.com/1'] }],
  ['nova.bandcamp.com/album/night', { is: 'release', services: ['https://nova.bandcamp.com/album/night'] }],
  ['open.spotify.com/album/1', { is: 'address', url: 'https://open.spotify.com/album/1' }],
  ['youtu.be/1 youtu.be/2', { is: 'list', text: 'youtu.be/1\nyoutu.be/2' }],
  ['tidal.com/1\nshop.example', { is: 'list', text: 'tidal.com/1\nshop.example' }],
  ['Tour dates https://tour.example', { is: 'list', text: 'Tour dates https://tour.example' }],
])('%j', (text, expected) => expect(readPasted(text)).toEqual(expected));

test('text without an address is refused with a hint', () => {
  expect(() => readPasted('@nova')).toThrow('looks like a handle');
});

test.each([
  ['https://www.instagram.com/nova.ray/?igsh=abc', 'instagram'],
  ['https://x.com/novaray', 'twitter'],
  ['https://www.tiktok.com/@nova', 'tiktok'],
  ['https://youtube.com/@nova', 'youtube'],
  ['https://youtube.com/channel/UCabc', 'youtube'],
  ['https://open.spotify.com/artist/1a', 'spotify'],
  ['https://soundcloud.com/nova', 'soundcloud'],
  ['https://mastodon.social/@nova', 'mastodon'],
  ['https://www.instagram.com/p/Cabc/', undefined],
  ['https://x.com/novaray/status/1', undefined],
  ['https://www.tiktok.com/@nova/video/1', undefined],
  ['https://youtube.com/watch?v=dQw4w9WgXcQ', undefined],
  ['https://youtu.be/dQw4w9WgXcQ', undefined],
  ['https://facebook.com/watch?v=1', undefined],
  ['https://github.com/nova/synth', undefined],
  ['https://soundcloud.com/nova/night-drive', undefined],
  ['https://mastodon.social/@nova/1', undefined],
  ['https://instagram.com', undefined],
  ['https://calendly.com/nova', undefined],
  ['mailto:nova@example.com', undefined],
])('%s is a profile on %s', (url, platform) => expect(profileAt(url)).toBe(platform));
