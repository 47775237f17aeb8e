import { referrerHost, utmOf } from './arrival';

test.each([
  ['?ref=newsletter', { source: 'newsletter' }],
  ['?Source=newsletter', { source: 'newsletter' }],
  ['?ref=a&utm_source=b&utm_source=c', { source: 'b' }],
  ['?UTM_Source=Newsletter', { source: 'Newsletter' }],
  [
    '?utm_source=a&amp;utm_campaign=fall&amp;amp;utm_term=x&amp%3Butm_medium=m',
    { source: 'a', campaign: 'fall', term: 'x', medium: 'm' },
  ],
  ['?igsh=1?utm_campaign=why?#utm_term=x', { campaign: 'why?' }],
  ['?href=a&utm_source=+', undefined],
])('%s', (query, utm) => expect(utmOf(`https://links.example/u/nova${query}`)).toEqual(utm));

test.each([
  ['https://links.example', 'https://links.example/dashboard', undefined],
  ['https://links.example', 'http://www.links.example', undefined],
  ['https://links.example', 'https://alias.example/u/nova', undefined],
  ['https://links.example', 'https://blog.links.example/', 'blog.links.example'],
  ['https://example.com/bio', 'https://example.com/bio', undefined],
  ['https://example.com/bio', 'https://example.com/biography', 'example.com'],
  ['https://links.example', 'android-app://com.Spotify.music/', 'com.spotify.music'],
])('at %s, coming from %s', (siteUrl, referrer, host) => {
  expect(referrerHost(referrer, { siteUrl, pageUrl: 'https://alias.example/u/nova?' })).toBe(host);
});
