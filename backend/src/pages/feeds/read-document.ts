import { parseFeed } from 'feedsmith';
import { walkMarkup } from '@backend/platform/text/markup';
import { MAX_FEED_ITEMS } from '@domain/blocks/kinds/feed';
import { MAX_TITLE_LENGTH } from '@domain/blocks/rules';
import { LIMITS } from '@domain/limits';
import { shorten, tidy } from '@domain/text';
import { readDate } from './read-date';

interface ReadItem {
  guid: string;
  title: string;
  url: string;
  publishedAt: string | null;
  pictureUrl: string;
}

export interface ReadFeed {
  title: string;
  siteUrl: string;
  /** Newest first. */
  items: ReadItem[];
}

/** A feed, or else the feeds that a web page names. */
export type Document = { feed: ReadFeed } | { feedUrls: string[] };

/** As the formats have it: texts are HTML, and addresses may be relative. */
interface Entry {
  guid?: string;
  title?: string;
  html?: string;
  urls: (string | undefined)[];
  dates: (string | undefined)[];
  pictures: (string | undefined)[];
}

interface Media {
  thumbnails?: { url?: string }[];
  contents?: { url?: string; type?: string; medium?: string; thumbnails?: { url?: string }[] }[];
  groups?: Media[];
}

export function readDocument(text: string, base: string, now: number): Document {
  const found = entriesIn(text.trimStart());
  if (!found) return { feedUrls: feedLinksIn(text, base) };
  const items = found.entries
    .map((entry) => ({ entry, time: entry.dates.map(readDate).find(Boolean) ?? 0 }))
    // A date far ahead would keep its item on top for good.
    .map(({ entry, time }) => ({ entry, time: time > 0 && time < now + 2 * 86_400_000 ? time : 0 }))
    .sort((a, b) => b.time - a.time)
    .slice(0, 10 * MAX_FEED_ITEMS)
    .flatMap(({ entry, time }) => toItem(entry, time, base) ?? []);
  const distinct = items.filter((item, index) => items.findIndex(({ guid }) => guid === item.guid) === index);
  const siteUrl = webAddress([found.siteUrl], base);
  return { feed: { title: asTitle(found.title), siteUrl, items: distinct.slice(0, MAX_FEED_ITEMS) } };
}

function entriesIn(text: string): { title?: string; siteUrl?: string; entries: Entry[] } | undefined {
  let parsed;
  try {
    parsed = parseFeed(text);
  } catch {
    return undefined;
  }
  const { format, feed } = parsed;
  if (format === 'json') {
    const entries = (feed.items ?? []).map((item) => ({
      guid: item.id,
      title: asHtml(item.title),
      html: item.content_html ?? asHtml(item.content_text ?? item.summary),
      urls: [item.url, item.external_url, item.attachments?.[0]?.url],
      dates: [item.date_published, item.date_modified],
      pictures: [item.image, item.banner_image],
    }));
    return { title: asHtml(feed.title), siteUrl: feed.home_page_url, entries };
  }
  if (format === 'atom') {
    const alternate = (links: typeof feed.links) => links?.find(({ rel = 'alternate' }) => rel === 'alternate')?.href;
    const html = (part?: { type?: string; value?: string }) =>
      /html/.test(part?.type ?? '') ? part?.value : asHtml(part?.value);
    const entries = (feed.entries ?? []).map((entry) => ({
      guid: entry.id,
      title: html(entry.title),
      html: html(entry.content ?? entry.summary),
      urls: [alternate(entry.links), entry.links?.[0]?.href, ifAbsolute(entry.id)],
      dates: [entry.published, entry.updated],
      pictures: picturesOf(entry.media),
    }));
    return { title: html(feed.title), siteUrl: alternate(feed.links), entries };
  }
  if (format === 'rdf') {
    const entries = (feed.items ?? []).map(({ title, description, content, link, dc }) => ({
      title,
      html: content?.encoded ?? description,
      urls: [link],
      dates: dc?.dates ?? [],
      pictures: [],
    }));
    return { title: feed.title, siteUrl: feed.link, entries };
  }
  const entries = (feed.items ?? []).map((item) => ({
    guid: item.guid?.value,
    title: item.title,
    html: item.content?.encoded ?? item.description,
    // Many a podcast's episode has no page of its own.
    urls: [
      item.link,
      item.guid?.isPermaLink === false ? undefined : ifAbsolute(item.guid?.value),
      item.enclosures?.[0]?.url,
    ],
    dates: [item.pubDate, item.dc?.dates?.[0]],
    pictures: [
      ...picturesOf(item.media),
      ...picturesOf({ contents: item.enclosures }),
      item.itunes?.image,
      feed.itunes?.image,
    ],
  }));
  return { title: feed.title, siteUrl: feed.link, entries };
}

const asHtml = (text?: string) => text?.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const ifAbsolute = (id = '') => (/^https?:/i.test(id) ? id : undefined);

function picturesOf({ thumbnails = [], contents = [], groups = [] }: Media = {}): (string | undefined)[] {
  const images = contents.flatMap((each) =>
    /^image|\.(jpe?g|png|webp)\b/i.test(each.medium ?? each.type ?? each.url ?? '') ? each : (each.thumbnails ?? []),
  );
  return [...[...thumbnails, ...images].map(({ url }) => url), ...groups.flatMap((group) => picturesOf(group))];
}

function toItem({ guid, title, html = '', urls, pictures }: Entry, time: number, base: string): ReadItem | undefined {
  const url = webAddress(urls, base);
  if (!url) return undefined;
  const body = readHtml(html);
  return {
    guid: guid ?? url,
    // A post on a social network has no title.
    title: asTitle(title) || shorten(body.text || url.replace(/^\w+:\/\//, ''), MAX_TITLE_LENGTH),
    url,
    publishedAt: time ? new Date(time).toISOString() : null,
    pictureUrl: webAddress([...pictures, body.pictureUrl], url),
  };
}

/** RSS does not say whether a title is HTML, and "Vec<T> explained" is not. */
const NOT_A_TAG = /<(?!\/?(a|b|i|u|p|em|br|sub|sup|code|span|font|small|strong|script|style)[\s/>])/gi;

const asTitle = (html = '') => shorten(readHtml(html.replace(NOT_A_TAG, '&lt;')).text, MAX_TITLE_LENGTH);

function readHtml(html: string): { text: string; pictureUrl?: string } {
  let [text, isCode] = ['', false];
  let pictureUrl: string | undefined;
  walkMarkup(html.slice(0, 50_000), {
    open(name, { src, width = '100', class: classes = '' }) {
      isCode = name === 'script' || name === 'style';
      if (name === 'img' && parseInt(width) > 32 && !/smiley|emoji/.test(classes)) pictureUrl ??= src;
      if (/^(p|br|div|li|h\d|t[dh])$/.test(name)) text += ' ';
    },
    text: (part) => void (text += isCode ? '' : part),
    close: () => void (isCode = false),
  });
  return { text: tidy(text), pictureUrl };
}

/** The first that leads to the web. Empty if none does. */
function webAddress(candidates: (string | undefined)[], base: string): string {
  const urls = candidates.flatMap((each) => (each && URL.canParse(each, base) ? new URL(each, base).href : []));
  return urls.find((url) => /^https?:/.test(url) && url.length <= LIMITS.urlLength) ?? '';
}

function feedLinksIn(html: string, base: string): string[] {
  const urls: string[] = [];
  walkMarkup(html, {
    open(name, { rel = '', type = '', href, title = '' }) {
      const isFeed =
        name === 'link' && /\balternate\b/i.test(rel) && /^application\/(rss\+xml|atom\+xml|feed\+json)/i.test(type);
      if (isFeed && !/\bcomments\b/i.test(`${href} ${title}`)) urls.push(webAddress([href], base));
    },
  });
  return urls.filter(Boolean).slice(0, 2);
}
