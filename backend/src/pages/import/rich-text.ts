import { parseAddress } from '../../../../domain/page/address';
import { problemWith } from '../../../../domain/refusal';
import { walkWhole } from './walk-whole';

const BLOCK = /^(p|div|h\d|tr|ul|ol|blockquote)$/;
const MARKS: Partial<Record<string, string>> = { b: '**', strong: '**', i: '*', em: '*' };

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
  const lists: string[] = [];
  const write = (text: string) => void open.slice(-1).forEach((inner) => (inner.text += text));
  const isInline = (name: string) => name === 'a' || Object.hasOwn(MARKS, name);

  walkVisible(html, {
    open(name, { href = '' }) {
      if (isInline(name)) open.push({ text: '', href });
      else if (name === 'br') write('\n');
      else if (name === 'li') write(lists.at(-1) === 'ol' ? '\n1. ' : '\n- ');
      else if (BLOCK.test(name) && lists.length === 0) write(/^h\d$/.test(name) ? '\n\n## ' : '\n\n');
      if (name === 'ul' || name === 'ol') lists.push(name);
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
    .trim();
}

/** Markdown's marks must touch their text, so spaces stay outside. */
function marked(text: string, tag: string, href: string): string {
  const core = text.trim();
  const mark = MARKS[tag] ?? '';
  const address =
    tag === 'a' &&
    !problemWith(() => parseAddress(href)) &&
    parseAddress(href).replace(/[ ()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return core ? text.replace(core, () => (address ? `[${core}](${address})` : mark + core + mark)) : text;
}
