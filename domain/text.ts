import type { Message } from './messages/message';
import { msg } from './messages/rule.generated';
import { invalid } from './refusal';

export interface TextRule {
  label: Message;
  code: string;
  max: number;
  required?: boolean;
  multiline?: boolean;
}

const graphemes = new Intl.Segmenter();
const LONE_SURROGATE = /\p{Surrogate}/u;
const CONTROL_OTHER_THAN_SPACING = /[^\P{Cc}\t\r\n]/u;
const NOTHING_VISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

/** Counts as people do: an emoji is one character. Stops at `stopAt`, as segmenting long text is slow. */
export function countCharacters(text: string, stopAt = Infinity): number {
  const segments = graphemes.segment(text)[Symbol.iterator]();
  let count = 0;
  while (count < stopAt && !segments.next().done) count++;
  return count;
}

export function firstCharacter(text: string): string {
  return graphemes.segment(text).containing(0)?.segment ?? '';
}

export function hasUnprintable(text: string): boolean {
  return CONTROL_OTHER_THAN_SPACING.test(text) || LONE_SURROGATE.test(text);
}

/** In emoji, and in scripts such as Persian, these marks are part of the spelling. */
const SPELLING_MARK =
  /(?<=\p{Extended_Pictographic})\ufe0f|(?<=[^\p{ASCII}\p{Cf}])\p{Join_Control}(?=[^\p{ASCII}\p{Cf}])/u;
const INVISIBLE_MARK = new RegExp(`(?!${SPELLING_MARK.source})\\p{Default_Ignorable_Code_Point}`, 'gu');

/** Undoes what contact lists, chats and word processors do to an address, a handle or a number that is copied. */
export function withoutMarks(text: string): string {
  return text
    .replace(INVISIBLE_MARK, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .trim();
}

/** Unicode keeps each script's digits together from 0 to 9, and some of those sets follow one another. */
export const withAsciiDigits = (text: string) =>
  text.replace(/[^\P{Nd}\d]/gu, (digit) => {
    const code = Number(digit.codePointAt(0));
    let first = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
    return String((code - first) % 10);
  });

export function parseText(input: string, { label, code, max, required, multiline }: TextRule): string {
  const text = (multiline ? input.replace(/\r\n?/g, '\n') : input.replace(/[\t\r\n]+/g, ' ')).trim();
  if (required && NOTHING_VISIBLE.test(text)) throw invalid(`${code}_required`, msg.textRequired({ label }));
  if (hasUnprintable(text)) throw invalid(`${code}_invalid`, msg.textUnprintable({ label }));
  if (text.length > max && countCharacters(text, max + 1) > max) {
    throw invalid(`${code}_too_long`, msg.textTooLong({ label, max }));
  }
  return text;
}

/** Cuts text that is too long between characters, and marks the cut. */
export function shorten(whole: string, max: number): string {
  if (whole.length <= max) return whole;
  // One character can carry any number of accents, but the longest emoji is 15 code units.
  const text = whole.slice(0, 16 * (max + 1)).replace(/\p{Surrogate}$/u, '');
  const starts: number[] = [];
  for (const { index } of graphemes.segment(text)) if (starts.push(index) > max) break;
  return starts.length <= max && text === whole ? whole : `${text.slice(0, starts[max - 1]).trimEnd()}…`;
}

/** Makes one line that `parseText` accepts out of text from elsewhere. */
export function tidy(text: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ').trim();
  return NOTHING_VISIBLE.test(line) ? '' : line;
}

export const quoted = (text: Message | string, max = 60) =>
  msg.quoted({ text: typeof text === 'string' ? shorten(text.replace(/\s+/g, ' '), max) : text });

/** One after another, leaving out those that are missing. */
export function sentences(...parts: (Message | false | undefined)[]): Message | undefined {
  const [opening, ...rest] = parts.flatMap((part) => part || []);
  return opening && rest.reduce((first, second) => msg.sentences({ first, second }), opening);
}

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** For a regular expression that matches it as it is. */
export const escapePattern = (text: string) => text.replace(/[^\p{L}\p{N}\P{ASCII}]/gu, '\\$&');
