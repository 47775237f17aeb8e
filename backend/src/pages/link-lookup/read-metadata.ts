import { decoderFor } from '@backend/platform/text/decoder';
import { walkMarkup } from '@backend/platform/text/markup';
import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH } from '@domain/blocks/rules';
import { shorten, tidy } from '@domain/text';
import type { Fetched } from './guarded-fetch';

interface Metadata {
  title: string;
  description: string;
  imageUrl?: string;
}

/** Open Graph first, then Twitter's tags, then plain HTML. */
export function readMetadata({ url, contentType, body }: Pick<Fetched, 'url' | 'contentType' | 'body'>): Metadata {
  const tags = tagsOf(decoderFor(body, declaredCharset(contentType, body)).decode(body));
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

/** In the header, or else in a meta tag or XML's declaration. */
export function declaredCharset(contentType: string, body: Buffer): string | undefined {
  const meta = /<meta[^<>]+charset[^<>]+|<\?xml[^<>]+/i.exec(body.toString('latin1', 0, 2048))?.[0] ?? '';
  const label = /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(`${contentType} ${meta}`)?.[1];
  try {
    return label && new TextDecoder(label).encoding;
  } catch {
    // No such encoding.
    return undefined;
  }
}

function tagsOf(html: string): Map<string, string> {
  const tags = new Map<string, string>();
  const keepFirst = (name = '', value = '') => tags.get(name.toLowerCase()) || tags.set(name.toLowerCase(), value);
  let text = '';
  let openDrawings = 0;
  walkMarkup(html, {
    open(name, attributes) {
      text = '';
      if (name === 'svg') openDrawings++;
      if (name === 'meta') keepFirst(attributes.property ?? attributes.name, attributes.content);
      if (name === 'link' && attributes.rel === 'apple-touch-icon') keepFirst(attributes.rel, attributes.href);
    },
    text: (part) => void (text += part),
    close(name) {
      if (name === 'svg') openDrawings--;
      // A drawing has titles of its own.
      if (name === 'title' && openDrawings === 0) keepFirst('<title>', text);
    },
  });
  return tags;
}
