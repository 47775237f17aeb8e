const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;
const LETTER = /\p{L}/u;
const HANDLE_OR_ADDRESS = /^[@#]\w|\w[./]\w/;

const isWord = (word: string) => LETTER.test(word) && !HANDLE_OR_ADDRESS.test(word);

export const hasRightToLeft = (text: string) => RIGHT_TO_LEFT.test(text);

/** Goes by most of the words. `auto` goes by the first letter, which a leading @handle or quotation gets wrong. */
export function directionOf(text: string): 'rtl' | 'ltr' | 'auto' {
  if (!hasRightToLeft(text)) return 'auto';
  const words = text.split(/[\s()[\]]/).filter(isWord);
  const lead = 2 * words.filter(hasRightToLeft).length - words.length;
  return lead > 0 ? 'rtl' : lead < 0 ? 'ltr' : 'auto';
}

/** Gathers lines into paragraphs of one direction each. A line without words stays with those before it. */
export function splitByDirection(text: string): string[] {
  if (!hasRightToLeft(text)) return [text];
  const paragraphs: string[] = [];
  let current: boolean | undefined;
  for (const line of text.split('\n')) {
    const hasWords = line.split(/\s/).some(isWord);
    const isRtl = hasWords ? isRightToLeft(line) : current;
    const last = (current ?? isRtl) === isRtl ? paragraphs.pop() : undefined;
    paragraphs.push(last === undefined ? line : `${last}\n${line}`);
    current = isRtl;
  }
  return paragraphs;
}

/** With `auto` settled as a browser settles it. */
export function isRightToLeft(text: string): boolean {
  const direction = directionOf(text);
  return direction === 'auto' ? hasRightToLeft(LETTER.exec(text)?.[0] ?? '') : direction === 'rtl';
}

const AREA_CODE = String.raw`\(\+?\p{Nd}{1,4}\) ?`;
const PHONE_NUMBER = String.raw`(?<![\p{Nd}+])(?:\+ ?)?(?:${AREA_CODE})?\p{Nd}(?:[ ./-]?(?:${AREA_CODE})?\p{Nd}){6,14}(?!\p{Nd})`;
const HANDLE_OR_URL = String.raw`(?<![\w@#])(?:[@#]\w(?:[\w.@]*\w)?|https?://[!-~]*[\w/])`;
const READS_LEFT_TO_RIGHT = new RegExp(`(${HANDLE_OR_URL}|${PHONE_NUMBER})`, 'u');

/**
 * Among right-to-left words, the groups of a phone number swap places, and its + or a handle's @ jumps to the other
 * end. This splits a text so that the parts at odd indexes are those that must be forced to run left to right.
 */
export const splitAtLeftToRightRuns = (text: string) => text.split(READS_LEFT_TO_RIGHT);
