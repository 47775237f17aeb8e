import { PLATFORM_IDS, platformOf } from '@domain/page/platforms';
import { classifySource } from './source';
import { classifyUserAgent } from './user-agent';

const android = (model, rest) =>
  `Mozilla/5.0 (Linux; Android 14; ${model}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 ${rest}`;
const apple = (kind, rest) =>
  `Mozilla/5.0 (${kind}; CPU OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ${rest}`;

test.each([
  [android('K', 'Mobile Safari/537.36'), 'mobile Android Chrome'],
  [android('SM-G990B', 'Safari/537.36 EdgA/130.0.0.0'), 'tablet Android Edge'],
  [android('K; wv', 'Mobile Safari/537.36 Instagram 350.0.0.1.2 Android'), 'mobile Android Instagram'],
  [android('K; wv', 'Mobile Safari/537.36 Barcelona 350.0.0.1.2 Android'), 'mobile Android Threads'],
  [android('K; wv', 'Mobile Safari/537.36 trill_350000 BytedanceWebview/1'), 'mobile Android TikTok'],
  [android('K; wv', 'Mobile Safari/537.36Snapchat13.1.0.1 (K; Android 14)'), 'mobile Android Snapchat'],
  [android('K; wv', 'Mobile Safari/537.36 IABMV/1 MetaIAB Facebook'), 'mobile Android Facebook'],
  [android('K; wv', 'Mobile Safari/537.36 IABMV/1 MetaIAB Instagram'), 'mobile Android Instagram'],
  [apple('iPhone', 'Mobile/22B83 Safari/604.1 MetaIAB Facebook'), 'mobile iOS Facebook'],
  [apple('iPhone', 'Mobile/22B83 Safari/604.1 MetaIAB Threads'), 'mobile iOS Threads'],
  [apple('iPhone', 'Mobile/22B83 [Pinterest/iOS]'), 'mobile iOS Pinterest'],
  [apple('iPhone', 'Mobile/22B83 Twitter for iPhone/10.60'), 'mobile iOS X'],
  [apple('iPad', 'Mobile/22B83 [FBAN/FBIOS;FBAV/480.0]'), 'tablet iOS Facebook'],
  [apple('iPad', 'FxiOS/132.0 Mobile/15E148 Safari/605.1.15'), 'tablet iOS Firefox'],
  ['Mozilla/5.0 (Android 14; Tablet; rv:132.0) Gecko/132.0 Firefox/132.0', 'tablet Android Firefox'],
  ['Mozilla/5.0 (X11; Fedora; Linux x86_64; rv:132.0) Gecko/20100101 Firefox/132.0', 'desktop Linux Firefox'],
  [
    'Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36',
    'desktop ChromeOS Chrome',
  ],
])('%s', (userAgent, expected) => {
  const [device, system, browser] = expected.split(' ');
  expect(classifyUserAgent(userAgent)).toMatchObject({ device, system, browser });
});

test.each(['Twitterbot/1.0', 'WhatsApp/2.24.1.1 A', 'curl/8.5.0', ''])('%j is a bot', (userAgent) => {
  expect(classifyUserAgent(userAgent)).toBe('bot');
});

test.each([
  ['Instagram social', ['l.instagram.com', 'www.instagram.com', 'instagram.com.', 'com.instagram.android']],
  ['X social', ['t.co', 'x.com', 'mobile.twitter.com', 'com.twitter.android']],
  ['YouTube social', ['m.youtube.com', 'youtu.be', 'com.google.android.youtube']],
  ['TikTok social', ['vm.tiktok.com', 'com.zhiliaoapp.musically']],
  ['Pinterest social', ['www.pinterest.co.uk', 'pin.it']],
  ['Google search', ['www.google.co.nz', 'images.google.es', 'com.google.android.googlequicksearchbox']],
  ['Yahoo search', ['r.search.yahoo.com', 'search.yahoo.co.jp']],
  ['Gmail referral', ['mail.google.com', 'com.google.android.gm']],
  ['docs.google.com referral', ['docs.google.com']],
  ['example.com referral', ['www.example.com', 'example.com']],
  ['instagram.example.com referral', ['instagram.example.com']],
  ['x.org referral', ['x.org']],
  ['bäckerei.example referral', ['xn--bckerei-5wa.example', 'www.xn--bckerei-5wa.example']],
  ['Spotify referral', ['open.spotify.com', 'com.spotify.music', 'com.spotify.lite']],
  ['Mastodon social', ['mas.to', 'mastodon.social', 'mstdn.jp', 'fosstodon.org', 'org.joinmastodon.android']],
  ['Bluesky social', ['bsky.app', 'go.bsky.app']],
  ['Flickr social', ['www.flickr.com', 'com.flickr.android']],
])('%s', (expected, hosts) => {
  const [name, kind] = expected.split(' ');
  for (const referrerHost of hosts)
    expect([referrerHost, classifySource({ referrerHost })]).toEqual([referrerHost, { name, class: kind }]);
});

test.each([
  't.coop',
  't.co.example.com',
  'x.company',
  'fb.community',
  'flickr.com.example',
  'threads.shop',
  'claude.fr',
  'gemini.com',
  'mira.bandcamp.com',
  'xn--a.example',
])('%s only looks like another host', (referrerHost) =>
  expect(classifySource({ referrerHost })).toEqual({ name: referrerHost, class: 'referral' }),
);

test('a tag comes before the referrer, and the referrer before the app', () => {
  const name = (facts, app = undefined) => classifySource(facts, app).name;
  for (const source of ['IG', 'Instagram', 'instagram.com'])
    expect(name({ utm: { source }, referrerHost: 't.co' }, 'TikTok')).toBe('Instagram');
  expect([name({ utm: { source: 'Newsletter' } }), name({ utm: { source: 'constructor' } })]).toEqual([
    'newsletter',
    'constructor',
  ]);
  expect([name({ referrerHost: 't.co' }, 'TikTok'), name({}, 'TikTok'), name({})]).toEqual(['X', 'TikTok', 'Direct']);
});

test.each([
  ['Perplexity', 'www.perplexity.ai', ['perplexity', 'Perplexity.ai', 'android-app://ai.perplexity.app.android/']],
  ['Claude', 'claude.ai', ['claude']],
  ['Gemini', 'gemini.google.com', ['gemini']],
  ['Hacker News', 'news.ycombinator.com', ['hacker news', 'https://news.ycombinator.com/item?id=1']],
  ['Bandcamp', 'bandcamp.com', ['bandcamp']],
  ['Instagram', 'l.instagram.com', ['https://www.instagram.com/mira/']],
  ['blog.example', 'blog.example', ['https://blog.example/post', 'www.Blog.example/a?b=c', '//blog.example:8443/#x']],
  ['bücher.example', 'xn--bcher-kva.example', ['bücher.example', 'https://BÜCHER.example/neu']],
])('%s is one row, as a referrer and as a tag', (name, referrerHost, tags) => {
  const referred = classifySource({ referrerHost });
  expect(referred.name).toBe(name);
  expect(tags.map((source) => classifySource({ utm: { source } }))).toEqual(tags.map(() => referred));
});

test("a platform's name and its host are one row", () => {
  const named = PLATFORM_IDS.map(platformOf).filter(({ hosts }) => hosts && !hosts[0].includes('*'));
  const rows = (factsOf) => named.map((platform) => [platform.label, classifySource(factsOf(platform))]);
  expect(rows(({ label }) => ({ utm: { source: label } }))).toEqual(rows(({ hosts }) => ({ referrerHost: hosts[0] })));
});

test.each(['www', 'free', 'email', 'v1.2', 'flyer/june', 'mira@blog.example', 'fan-newsletter'])(
  'the tag %s stays as it is',
  (source) => expect(classifySource({ utm: { source } })).toEqual({ name: source, class: 'referral' }),
);
