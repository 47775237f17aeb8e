import type { StateInline } from 'markdown-it';
import { parseAddress } from '../page/address';
import { findAddresses, type FoundAddress } from '../page/find-addresses';
import { tryParse } from '../refusal';

const HANDLE = /@\w(?:[\w.@-]*\w)?/y;
const SIGNS_OF_OTHER_RULES = '\n\\[*_@<';

/** Kept in the library's `env`: the addresses that a paragraph still has ahead, the next one last. */
interface Search {
  paragraph?: StateInline;
  ahead: FoundAddress[];
}

function nextAddress(state: StateInline): FoundAddress | undefined {
  const search = state.env as unknown as Search;
  if (search.paragraph !== state) [search.paragraph, search.ahead] = [state, findAddresses(state.src).reverse()];
  while ((search.ahead.at(-1)?.start ?? Infinity) < state.pos) search.ahead.pop();
  return search.ahead.at(-1);
}

/** Makes a link of an address that stands in the text. Stars and underscores in it are characters. */
export function bareLink(state: StateInline): boolean {
  const found = nextAddress(state);
  if (found?.start !== state.pos) return false;
  const typed = unescaped(take(state, found.end));
  const url = state.linkLevel === 0 && addressOf(typed);
  if (url) writeLink(state, url, () => (state.pending = typed));
  else state.pending += typed;
  return true;
}

/** Takes a whole handle, whose underscores are characters, or else the text up to the next sign or address. */
export function plainText(state: StateInline): boolean {
  const { src, pos } = state;
  const limit = Math.min(state.posMax, nextAddress(state)?.start ?? Infinity);
  HANDLE.lastIndex = pos;
  let end = src[pos] === '@' && HANDLE.test(src) ? HANDLE.lastIndex : pos;
  while (end < limit && !SIGNS_OF_OTHER_RULES.includes(src.charAt(end))) end++;
  state.pending += take(state, end);
  return end > pos;
}

function take(state: StateInline, end: number): string {
  const start = state.pos;
  state.pos = Math.min(end, state.posMax);
  return state.src.slice(start, state.pos);
}

const unescaped = (address: string) => address.replace(/\\([_#*()[\]])/g, '$1');

const BRACKETED_LINK = /<([^<>\s]+)>/y;

/** Takes `<address>`, which needs a scheme or an @, so that `<index.html>` stays text. */
export function bracketedLink(state: StateInline): boolean {
  if (state.src[state.pos] !== '<' || state.linkLevel > 0) return false;
  BRACKETED_LINK.lastIndex = state.pos;
  const [whole = '', typed = ''] = BRACKETED_LINK.exec(state.src) ?? [];
  const url = /[:@]/.test(typed) && addressOf(typed);
  if (!url) return false;
  writeLink(state, url, () => (state.pending = typed));
  state.pos += whole.length;
  return true;
}

/** Each part may hold one more pair of its brackets, and stops at any other, so that no text is scanned twice. */
const LABELLED_LINK = /\[((?:[^[\]\\]|\\.|\[[^[\]]*\])+)\]\(((?:[^()\n]|\([^()\n]*\))+)\)/y;
const TITLE = /\s("[^"]*"|'[^']*')$/;

/** Takes `[label](address)`. Unlike Markdown's, the address may lack its scheme, and have spaces as a phone number does. */
export function labelledLink(state: StateInline): boolean {
  const { src, pos, posMax } = state;
  if (src[pos] !== '[' || state.linkLevel > 0) return false;
  LABELLED_LINK.lastIndex = pos;
  const [whole, label = '', inBrackets = ''] = LABELLED_LINK.exec(src) ?? [];
  if (!whole) return false;
  const typed = inBrackets.trim().replace(TITLE, '').trimEnd();
  const url = addressOf(unescaped(typed.replace(/^<(.*)>$/, '$1')));
  if (!url) return false;
  writeLink(state, url, () => {
    Object.assign(state, { pos: pos + 1, posMax: pos + 1 + label.length, linkLevel: 1 });
    state.md.inline.tokenize(state);
    Object.assign(state, { pos: pos + whole.length, posMax, linkLevel: 0 });
  });
  return true;
}

function writeLink(state: StateInline, url: string, writeLabel: () => unknown): void {
  state.push('link_open', 'a', 1).attrSet('href', url);
  writeLabel();
  state.push('link_close', 'a', -1);
}

const addressOf = (typed: string) => tryParse(() => parseAddress(typed));
