import type { Token } from 'markdown-it';
import { partId } from '../blocks/parts';
import { hashOf } from '../hash';
import { addressKey } from '../page/address';
import { shorten, tidy } from '../text';
import { parser } from './parser';

interface TextLink {
  /** Unique within its text. It comes from the address, so a link keeps its clicks when it is moved or reworded. */
  key: string;
  /** The words that a visitor taps, on one line. */
  label: string;
  url: string;
}

interface Parsed {
  /** Each link has its key as `data-link`. */
  html: string;
  links: readonly TextLink[];
}

const MAX_LABEL_LENGTH = 100;
const CACHE_BYTES = 32 * 1024 * 1024;

/** In the order of the text. */
export const linksInText = (text: string) => parsed(text).links;

export const htmlLengthOf = (text: string) => parsed(text).html.length;

/** With a block's id, each link names the target that its clicks are counted under. */
export const renderMarkdown = (text: string, blockId?: string) =>
  // Text cannot imitate the attribute, as its quotes are escaped.
  parsed(text).html.replace(/ data-link="([^"]*)"/g, (_attribute, key: string) =>
    blockId ? ` data-link="${partId({ id: blockId }, key)}"` : '',
  );

/** By text, so that edits, renders and the projector share one parse. The least recently used comes first. */
const cache = new Map<string, Parsed>();
let cachedBytes = 0;

const bytesOf = (text: string, { html, links }: Parsed) => 2 * (text.length + html.length) + 200 * (links.length + 1);

function parsed(text: string): Parsed {
  const known = cache.get(text);
  const result = known ?? parse(text);
  cache.delete(text);
  cache.set(text, result);
  if (known) return known;

  cachedBytes += bytesOf(text, result);
  for (const oldest of cache) {
    if (cachedBytes <= CACHE_BYTES) break;
    cache.delete(oldest[0]);
    cachedBytes -= bytesOf(...oldest);
  }
  return result;
}

function parse(text: string): Parsed {
  const tokens = parser.parse(text, {});
  const uses = new Map<string, number>();
  const links = anchorsIn(tokens).map(({ anchor, words }) => {
    const url = String(anchor.attrGet('href'));
    const name = `link-${hashOf(addressKey(url))}`;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const key = use > 1 ? `${name}-${use}` : name;

    anchor.attrSet('data-link', key);
    if (/^https?:/i.test(url)) anchor.attrs?.push(['target', '_blank'], ['rel', 'noopener']);
    return { key, label: shorten(tidy(words) || url, MAX_LABEL_LENGTH), url };
  });
  return { html: parser.renderer.render(tokens, parser.options, {}), links };
}

function anchorsIn(tokens: Token[]) {
  const anchors: { anchor: Token; words: string }[] = [];
  let open: (typeof anchors)[number] | undefined;
  for (const { children } of tokens) {
    for (const token of children ?? []) {
      if (token.type === 'link_open') anchors.push((open = { anchor: token, words: '' }));
      else if (token.type === 'link_close') open = undefined;
      else if (open) open.words += token.tag === 'br' ? ' ' : token.content;
    }
  }
  return anchors;
}
