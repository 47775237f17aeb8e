import { SPACED } from '@domain/language/scripts';
import { parseAddress } from '@domain/page/address';
import { tryParse } from '@domain/refusal';
import { walkWhole } from './walk-whole';

const BLOCK = /^(p|div|h\d|tr|ul|ol|blockquote)$/;
const MARKS: Partial<Record<string, string>> = { b: '**', strong: '**', i: '*', em: '*' };

/** With the letters that touch it. Inside a word its stars would show, so such emphasis is given up. */
const EMPHASIS = new RegExp(
  String.raw`(${SPACED}?)(?<![\\*])(\*{1,2})(?!\s)([^*\\\n]{1,200})(?<!\s)\2(?!\*)(${SPACED}?)`,
  'gu',
);

/** Walks what a reader would see, without scripts and styles. */
function walkVisible(html: string, visitor: Required<Parameters<typeof walkWhole>[1]>): void {
  let isCode = false;
  walkWhole(html, {
    open(name, attributes, depth) {
      isCode = name === 'script' || name === 'style';
      visitor.open(name, attributes, depth);
    },
    text: (part) => void (isCode || visitor.text(part)),
    close(name, depth) {
      isCode = false;
      visitor.close(name, depth);
    },
  });
}

export function plainText(html: string): string {
  let text = '';
  const atEdge = (name: string) => void ((BLOCK.test(name) || name === 'br' || name === 'li') && (text += '\n'));
  walkVisible(html, { open: atEdge, text: (part) => void (text += part), close: atEdge });
  return text;
}

/** Keeps what a text block can show: paragraphs, headings, lists, bold, italics and links. */
export function markdownFrom(html: string): string {
  const open = [{ text: '', href: '' }];
  /** Each open list, with the number of its next item if it has numbers. */
  const lists: { next?: number }[] = [];
  const write = (text: string) => void open.slice(-1).forEach((inner) => (inner.text += text));
  const isInline = (name: string) => name === 'a' || Object.hasOwn(MARKS, name);

  walkVisible(html, {
    open(name, { href = '', start }) {
      if (isInline(name)) open.push({ text: '', href });
      else if (name === 'br') write('\n');
      else if (name === 'li') write(`\n${markerIn(lists.at(-1))} `);
      else if (BLOCK.test(name) && lists.length === 0) write(/^h\d$/.test(name) ? '\n\n## ' : '\n\n');
      if (name === 'ul' || name === 'ol') lists.push({ next: name === 'ol' ? Number(start) || 1 : undefined });
    },
    text: (part) => write(part.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\*_[\]#]/g, '\\$&')),
    close(name) {
      if (name === 'ul' || name === 'ol') lists.pop();
      if (BLOCK.test(name) && lists.length === 0) write('\n\n');
      const inner = isInline(name) && open.length > 1 && open.pop();
      if (inner) write(marked(inner.text, name, inner.href));
    },
  });
  const lines = open
    .map(({ text }) => text)
    .join('')
    .split('\n');
  return lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(EMPHASIS, (whole, before: string, _mark, core: string, after: string) =>
      before || after ? before + core + after : whole,
    )
    .trim();
}

const markerIn = (list?: { next?: number }) => (list?.next === undefined ? '-' : `${list.next++}.`);

/** Markdown's marks must touch their text, so spaces stay outside. */
function marked(text: string, tag: string, href: string): string {
  const core = text.trim();
  const mark = MARKS[tag] ?? '';
  const url = tag === 'a' ? tryParse(() => parseAddress(href)) : undefined;
  const address = url?.replace(/[ ()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return core ? text.replace(core, () => (address ? `[${core}](${address})` : mark + core + mark)) : text;
}
