import type { Attributes } from '@backend/platform/text/markup';
import { checkEntryCount } from '@domain/import/incoming';
import { tidy } from '@domain/text';
import { walkWhole } from './walk-whole';

const NOT_CONTENT = /^(script|style|title|desc)$/;
const BREAKS_TEXT = /^(br|div|p|li|h\d|small)$/;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDING_CLASS = /(^|\s)(hidden|hide|d-none|is-hidden|invisible)(\s|$)/;
const MAX_TEXT_LENGTH = 5000;
const MAX_OTHER_TEXT_LENGTH = 200_000;

/** A link, a heading or a paragraph. */
export interface Part {
  tag: string;
  depth: number;
  attributes: Attributes;
  text: string;
  /** Without the text of the links inside it. */
  ownText: string;
  /** What stands for it when it has no text, such as its icon's `alt`. */
  label?: string;
  isHidden: boolean;
  isInFooter: boolean;
}

/** In the order of the page, and the text that is in none of them. */
export function partsOf(html: string): { parts: Part[]; otherText: string } {
  const parts: Part[] = [];
  let open: Part[] = [];
  let otherText = '';
  /** For each state, the depth of the outermost open element that has it. */
  const since = { hidden: Infinity, footer: Infinity, code: Infinity };
  const addOther = (text: string) => void (otherText += text.slice(0, MAX_OTHER_TEXT_LENGTH - otherText.length));
  const write = (text: string) => {
    for (const part of open.filter((each) => each.text.length < MAX_TEXT_LENGTH)) {
      part.text += text.slice(0, MAX_TEXT_LENGTH);
      if (part === open.at(-1)) part.ownText += text.slice(0, MAX_TEXT_LENGTH);
    }
    if (open.length === 0) addOther(text);
  };

  walkWhole(html, {
    open(tag, attributes, depth) {
      if (hides(tag, attributes)) since.hidden = Math.min(since.hidden, depth);
      if (tag === 'footer') since.footer = Math.min(since.footer, depth);
      if (NOT_CONTENT.test(tag)) since.code = Math.min(since.code, depth);
      if (BREAKS_TEXT.test(tag)) write(' ');
      const label = attributes['aria-label'] ?? attributes.title ?? attributes.alt;
      for (const part of open) part.label ??= label;

      const isLink = tag === 'a' && /^\s*[^#\s]/.test(attributes.href ?? '');
      const isProse = /^h[1-4]$/.test(tag) || (tag === 'p' && parts.at(-1)?.tag === 'h1');
      // A heading inside a link is its title.
      if (!isLink && (!isProse || open.some((part) => part.tag === 'a'))) return;
      // Of headings with no link between them, only the last can head a section.
      if (/^h[2-4]$/.test(tag) && /^h[2-4]$/.test(parts.at(-1)?.tag ?? '')) addOther(` ${parts.pop()?.text} `);
      const [isHidden, isInFooter] = [since.hidden <= depth, since.footer <= depth];
      const part = { tag, depth, attributes, text: '', ownText: '', label, isHidden, isInFooter };
      checkEntryCount(parts.push(part));
      addOther(' ');
      // Text belongs to the innermost link, and a heading that holds a link is that link's title alone.
      open = [...open.filter((outer) => outer.tag === 'h1' || outer.tag === 'p').slice(-1), part];
    },
    text(text) {
      if (since.code === Infinity) write(text);
    },
    close(tag, depth) {
      open = open.filter((part) => part.depth < depth);
      if (BREAKS_TEXT.test(tag)) write(' ');
      for (const state of ['hidden', 'footer', 'code'] as const) if (since[state] === depth) since[state] = Infinity;
    },
  });
  return { parts: parts.map((part) => ({ ...part, text: tidy(part.text), ownText: tidy(part.ownText) })), otherText };
}

/** A whole page is hidden only until its script has run. */
const hides = (tag: string, { hidden, style = '', class: classes = '' }: Attributes) =>
  !/^(html|body)$/.test(tag) &&
  (tag === 'template' || hidden !== undefined || HIDING_STYLE.test(style) || HIDING_CLASS.test(classes));
