import { readDocument } from './read-document';
import { guessesFor, knownFeedFor } from './usual-addresses';

const read = (text) => readDocument(text, 'https://site.example/blog/feed', Date.UTC(2026, 0, 1));
const rss = (items, namespaces = '') =>
  `<rss version="2.0" ${namespaces}><channel><title>T</title>${items}</channel></rss>`;

test.each([
  [
    'a post without a title',
    rss(
      '<item><link>https://m.example/1</link><description>&lt;p&gt;Hello&lt;/p&gt;&lt;p&gt;you &amp;amp; me&lt;/p&gt;</description></item>',
    ),
    { title: 'Hello you & me', publishedAt: null },
  ],
  [
    'an episode without a page',
    rss(
      '<itunes:image href="/cover.jpg"/><item><title>Ep 1</title><guid isPermaLink="false">x</guid><enclosure url="https://cdn.example/1.mp3" type="audio/mpeg" length="1"/></item>',
      'xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"',
    ),
    { guid: 'x', url: 'https://cdn.example/1.mp3', pictureUrl: 'https://cdn.example/cover.jpg' },
  ],
  [
    'a video in Atom',
    `\n<feed xmlns="http://www.w3.org/2005/Atom" xmlns:media="http://search.yahoo.com/mrss/"><title>T</title><entry><id>v</id>
     <title>a &lt;b&gt; tag</title><link rel="self" href="/self"/><link href="../v"/><published>2025-03-01T12:00:00+01:00</published>
     <media:group><media:thumbnail url="https://i.example/v.jpg"/></media:group></entry></feed>`,
    {
      title: 'a <b> tag',
      url: 'https://site.example/v',
      publishedAt: '2025-03-01T11:00:00.000Z',
      pictureUrl: 'https://i.example/v.jpg',
    },
  ],
  [
    'a JSON feed, whose script address is dropped',
    JSON.stringify({
      version: 'https://jsonfeed.org/version/1.1',
      title: 'T',
      items: [
        { id: '1', url: 'javascript:alert(1)', title: 'Bad' },
        { id: '2', url: '/2', content_text: '1 < 2' },
      ],
    }),
    { title: '1 < 2', url: 'https://site.example/2' },
  ],
  [
    'a Portuguese date, and a picture without a type',
    rss(
      '<item><link>/1</link><pubDate>Ter, 02 Set 2025 19:00:00 -0300</pubDate><media:content url="/p.jpg?w=140"/></item>',
      'xmlns:media="http://search.yahoo.com/mrss/"',
    ),
    { publishedAt: '2025-09-02T22:00:00.000Z', pictureUrl: 'https://site.example/p.jpg?w=140' },
  ],
  [
    'an unknown zone, any markup, and an emoji before the picture',
    rss(
      '<item><link>/1</link><pubDate>Tue, 02 Sep 2025 19:00:00 CEST</pubDate><description><![CDATA[a <mark>b</mark><img class="wp-smiley" src="/e.png"><img src="/p.png">]]></description></item>',
    ),
    { title: 'a b', publishedAt: '2025-09-02T19:00:00.000Z', pictureUrl: 'https://site.example/p.png' },
  ],
])('%s', (_name, text, item) => {
  expect(read(text).feed.items).toMatchObject([item]);
});

test('the ten newest come first, however the feed orders them, and a date far ahead counts as none', () => {
  const item = (year) =>
    `<item><title>${year}</title><link>/${year}</link><pubDate>01 Jan ${year} 00:00 GMT</pubDate></item>`;
  const years = Array.from({ length: 12 }, (_, index) => 2010 + index);
  const { items } = read(rss([2999, ...years, 2021].map(item).join(''))).feed;
  expect(items.map(({ title }) => Number(title))).toEqual(years.toReversed().slice(0, 10));
});

test("a page's own feed is found, and not that of its comments", () => {
  const link = (href) => `<link rel="alternate" type="application/rss+xml" href="${href}">`;
  expect(read(`<!doctype html>${link('/comments/feed')}${link('rss')}`)).toEqual({
    feedUrls: ['https://site.example/blog/rss'],
  });
});

test.each([
  ['https://m.youtube.com/channel/UC1/videos', 'https://www.youtube.com/feeds/videos.xml?channel_id=UC1'],
  ['https://www.youtube.com/playlist?list=PL1', 'https://www.youtube.com/feeds/videos.xml?playlist_id=PL1'],
  ['https://bsky.app/profile/mira.example/', 'https://bsky.app/profile/mira.example/rss'],
  ['https://social.example/@mira', 'https://social.example/@mira.rss'],
])('the feed of %s', (address, feed) => {
  expect(knownFeedFor(address) ?? guessesFor(address)[0]).toBe(feed);
});
