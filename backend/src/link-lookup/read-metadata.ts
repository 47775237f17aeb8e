import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { Parser } from 'htmlparser2';
import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH } from '../../../domain/page/link';
import { shorten, tidy } from '../../../domain/text';
import type { Fetched } from './guarded-fetch';

export interface Metadata {
  title: string;
  description: string;
  imageUrl?: string;
}

/** Open Graph first, then Twitter's tags, then plain HTML. */
export function readMetadata({ url, contentType, body }: Omit<Fetched, 'isWhole'>): Metadata {
  const tags = tagsOf(decode(body, contentType));
  const first = (...names: string[]) => names.map((name) => tidy(tags.get(name) ?? '')).find(Boolean) ?? '';
  const image = first(
    'og:image:secure_url',
    'og:image',
    'og:image:url',
    'twitter:image',
    'twitter:image:src',
    'apple-touch-icon',
  );
  return {
    title: shorten(first('og:title', 'twitter:title', '<title>'), MAX_TITLE_LENGTH),
    description: shorten(first('og:description', 'twitter:description', 'description'), MAX_DESCRIPTION_LENGTH),
    imageUrl: image && URL.canParse(image, url.href) ? new URL(image, url).href : undefined,
  };
}

function decode(body: Buffer, contentType: string): string {
  return decodeBuffer(body, {
    transportLayerEncodingLabel: /charset=["']?([\w-]+)/i.exec(contentType)?.[1],
    // Up to the last tag, as the size limit may have cut a character in two.
    defaultEncoding: isUtf8(body.subarray(0, body.lastIndexOf('>'))) ? 'utf-8' : 'windows-1252',
  });
}

function tagsOf(html: string): Map<string, string> {
  const tags = new Map<string, string>();
  const keepFirst = (name = '', value = '') => tags.get(name.toLowerCase()) || tags.set(name.toLowerCase(), value);
  let text = '';
  let openDrawings = 0;
  new Parser({
    onopentag(name, attributes) {
      text = '';
      if (name === 'svg') openDrawings++;
      if (name === 'meta') keepFirst(attributes.property ?? attributes.name, attributes.content);
      if (name === 'link' && attributes.rel === 'apple-touch-icon') keepFirst(attributes.rel, attributes.href);
    },
    ontext: (part) => void (text += part),
    onclosetag(name) {
      if (name === 'svg') openDrawings--;
      // A drawing has titles of its own.
      if (name === 'title' && openDrawings === 0) keepFirst('<title>', text);
    },
  }).end(html);
  return tags;
}
