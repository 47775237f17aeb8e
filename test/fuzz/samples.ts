import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { linktreePage, workbook } from '../support/import-files';

const fixture = (path) => readFileSync(join(__dirname, '../fixtures', path));
const backups = [1, 2, 3].map((format) => gunzipSync(fixture(`format-${format}/backup.gz`)));
const events = backups.flatMap((file) => `${file}`.match(/(?<=^\{"event":).*(?=\}$)/gm));
const blocks = Object.values<object>(JSON.parse(`${fixture('every-kind.json')}`)).flat();
const TABLE = [
  ['Title', 'URL', 'Price', 'Start', 'Active'],
  ['Vinyl', 'shop.example/vinyl', [24.5, '0.00 "€"'], [46000, 'yyyy-mm-dd'], true],
];

/** For each parser, inputs that it reads, and the size of the largest that is made from them. */
export const SAMPLES = {
  imports: {
    maxBytes: 200_000,
    inputs: [
      linktreePage(),
      workbook({ Links: { rows: TABLE, hyperlinks: { A2: 'https://a.example' }, hiddenRows: [3] } }),
      'Title;URL;Price;Start;Active\n"Vinyl; red";shop.example/vinyl;24,50 €;01.03.2026;no\nMail;a@b.example;;;yes\n',
      '# Music\n- [Single](https://open.spotify.com/track/abc)\nShop: shop.example\n+44 7700 900123\n',
      '<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>Mine</H3><DL><DT><A HREF="https://a.example">A</A></DL></DL>',
      '<html><title>Mira</title><h1>Mira</h1><h2>Shop</h2><a href="https://a.example"><b>Prints</b></a></html>',
      '{"roots":{"bookmark_bar":{"name":"Bar","children":[{"type":"url","name":"A","url":"https://a.example"}]}}}',
      '{"name":"Mira","littlelink_name":"mira","littlelink_description":"<p>Hi</p>","links":[{"link":"https://a.example","title":"A","button_id":1,"order":0,"type":"link","type_params":"{}"}]}',
      JSON.stringify({ displayName: 'Mira', bio: 'Hi', links: [], socialLinks: [], blocks }),
    ],
  },
  subscribers: {
    maxBytes: 200_000,
    inputs: ['Email Address,First Name,Status\nida@example.com,"Ida, S",subscribed\n'],
  },
  people: { maxBytes: 200_000, inputs: ['email,username,name\nida@example.com,ida,Ida Ström\njo@example.com,,\n'] },
  shortLinks: { maxBytes: 200_000, inputs: ['shortCode,longUrl,title\nvinyl,https://shop.example/?a=1,"Red, 12"""\n'] },
  feeds: {
    maxBytes: 200_000,
    inputs: [
      '<rss version="2.0"><channel><title>B</title><item><title>A &amp; B</title><link>/a</link><pubDate>Mon, 02 Mar 2026 10:00:00 GMT</pubDate><description><![CDATA[<img src="a.png">]]></description></item></channel></rss>',
      '{"version":"https://jsonfeed.org/version/1.1","title":"B","items":[{"id":"1","url":"https://a.example/1","content_text":"Hi","date_published":"2026-03-01T10:00:00Z"}]}',
      '<html><head><link rel="alternate" type="application/atom+xml" href="/feed.xml"></head></html>',
    ],
  },
  addresses: {
    maxBytes: 20_000,
    inputs: [
      'https://user@Bücher.example:8080/a%20b?c=d#e',
      'www.instagram.com/mira/',
      'mira@example.com',
      '+44 (0)7700 900123',
      'spotify:track:abc',
    ],
  },
  questions: {
    maxBytes: 2000,
    inputs: [
      'How many clicks did my shop get from Instagram last week?',
      'Compare views from March 1 to March 7, 2026 with the 30 days before',
      'Why did clicks fall since the 15th of Dec. 2025?',
      'top 3 countries on mobile in the last 14 days',
    ],
  },
  backups: { maxBytes: 300_000, inputs: backups },
  segments: { maxBytes: 20_000, inputs: events.filter((line) => line.includes('"stream":"traffic-')) },
};
