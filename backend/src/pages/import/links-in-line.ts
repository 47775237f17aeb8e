import type { IncomingLink } from '../../../../domain/import/incoming';
import { withoutMarks } from '../../../../domain/text';
import { addressScore } from './address-score';

const MARKDOWN_LINK = /\[([^[\]]*)\]\(((?:[^\s()]|\([^\s()]*\))+)(?: "[^"]*")?\)/g;
/** Spaces, and the place where an address follows a label or another address without one. */
const BETWEEN_WORDS = /\s+|(?<=[,;:|：(（])(?=https?:\/\/)(?<![?#]\S{0,2000})/i;
const OPENING = /^[([{<"'“‘«„*（「]+/;
const CLOSING = /[.,;:!?…"'”’»“*>。、，！？）」]/;
const BRACKETS: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };
const FILLER = /[\s:：|,;=>→–—-]/;

/** The links in a line of prose. Titles stand before their addresses, unless the line starts with an address. */
export function linksInLine(line: string): IncomingLink[] {
  const written = [...line.matchAll(MARKDOWN_LINK)].map(([, title, url]) => ({ title, url }));
  if (written.length > 0) return written;

  const words = line.split(BETWEEN_WORDS).map((text) => {
    const url = addressIn(text);
    return { text, url, rank: rankOf(url) };
  });
  const best = Math.max(...words.map(({ rank }) => rank));
  if (best === 0) return [];
  const isListOfAddresses = words.every(({ text, rank }) => rank > 0 || !trimTitle(text));
  // In "Booking.com deals example.com" only the last host is the address.
  const lastBest = words.findLast(({ rank }) => rank === best);
  const isAddress = (word: (typeof words)[number]) =>
    word.rank === best ? best > 1 || isListOfAddresses || word === lastBest : word.rank > 1 && isListOfAddresses;

  const urls: string[] = [];
  const between: string[][] = [[]];
  for (const word of words) {
    if (!isAddress(word)) between.at(-1)?.push(word.text);
    else between[urls.push(word.url)] = [];
  }
  const texts = between.map((gap) => trimTitle(gap.join(' ')));
  if (urls.length === 1) return [{ url: urls[0], title: texts.filter(Boolean).join(' ') }];
  return urls.map((url, at) => ({ url, title: texts[texts[0] ? at : at + 1] }));
}

/** A host alone may be part of a title. With a path or "www." it hardly is, and with a scheme never. */
function rankOf(word: string): number {
  const score = addressScore(word);
  return score === 1 && /^www\.|[/@]/i.test(word) ? 1.5 : score;
}

/** Takes off the punctuation of the sentence around an address, but not a bracket that the address opened. */
function addressIn(word: string): string {
  const text = withoutMarks(word).replace(OPENING, '');
  let end = text.length;
  for (; end > Math.max(0, text.length - 10); end--) {
    const [last, kept] = [text.charAt(end - 1), text.slice(0, end)];
    const opener = BRACKETS[last];
    if (opener ? kept.split(opener).length >= kept.split(last).length : !CLOSING.test(last)) break;
  }
  return text.slice(0, end);
}

export function trimTitle(text: string): string {
  const characters = [...text.replace(/[(（]\s*$/, '')];
  const isKept = (character: string) => !FILLER.test(character);
  return characters.slice(characters.findIndex(isKept), characters.findLastIndex(isKept) + 1).join('');
}
