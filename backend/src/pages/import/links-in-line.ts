import type { IncomingLink } from '@domain/import/incoming';
import { findAddresses } from '@domain/page/find-addresses';
import { withoutMarks } from '@domain/text';
import { addressScore } from './address-score';

const MARKDOWN_LINK = /\[([^[\]]*)\]\(((?:[^\s()]|\([^\s()]*\))+)(?: "[^"]*")?\)/g;
/** Spaces, and the signs that only point at an address. */
const BETWEEN_WORDS = /\s+|[👉👈👇👆🔗➡⬅⬇⤵▶►➜➔➤][\ufe0f\p{Emoji_Modifier}]?/u;
const OPENING = /^[([{<"'“‘«„*（「]+/;
const CLOSING = /[.,;:!?…"'”’»“*>。、，！？）」]/;
const BRACKETS: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };
const FILLER = /[\s\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069:：|,;=>→–—-]/;

/** The links in a line of prose. Titles stand before their addresses, unless the line starts with an address. */
export function linksInLine(line: string): IncomingLink[] {
  const written = [...line.matchAll(MARKDOWN_LINK)];
  const [first] = written;
  if (!first) return linksInProse(line);
  const links = written.map(([, title, url]) => ({ title, url }));
  const rest = line.replace(MARKDOWN_LINK, ' ');
  const others = linksInProse(rest).filter(({ url = '' }) => rankOf(url) > 1);
  // As in "[Shop](…) - signed copies".
  const isDescribed = first.index === 0 && links.length === 1 && others.length === 0 && /[\p{L}\p{N}]/u.test(rest);
  return isDescribed ? [{ ...links[0], description: trimTitle(rest) }] : [...links, ...others];
}

function linksInProse(line: string): IncomingLink[] {
  const words = line
    .split(BETWEEN_WORDS)
    .flatMap(piecesOf)
    .map((text) => {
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

/** Parts a word where an address touches a label, an emoji, another address, or text in a script without spaces. */
function piecesOf(written: string): string[] {
  const word = withoutMarks(written);
  const cuts = [0];
  for (const { start, end } of findAddresses(word)) {
    const [before, address, after] = [word.slice(cuts.at(-1), start), word.slice(start, end), word.slice(end)];
    // As after "mailto:", or in the address of an archived page.
    const isInsideAnother = !/[,;|]$/.test(before) && addressScore(addressIn(before + address)) > 0;
    if (!isInsideAnother) cuts.push(start);
    // In a list, unlike in prose, a path runs on to the next space, in whatever script.
    const runsOn = isInsideAnother && /[^/]\/[^/]|\/$/.test(address) && /^\p{L}|^\p{So}.*\w/u.test(after);
    if (/^\P{ASCII}/u.test(after) && addressIn(address + after) !== address && !runsOn && !/[/=]$/.test(address))
      cuts.push(end);
  }
  return cuts.length > 1 ? cuts.map((cut, at) => word.slice(cut, cuts[at + 1])).filter(Boolean) : [written];
}

/** A host alone may be part of a title. With a path it hardly is, and with "www." or a scheme, even a refused one, never. */
function rankOf(word: string): number {
  if (/([a-z]:\/\/|^www\.)\S/i.test(word)) return 2;
  const score = addressScore(word);
  return score === 1 && /[/@]/.test(word) ? 1.5 : score;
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
