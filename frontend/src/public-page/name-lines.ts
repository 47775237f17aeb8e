import { hasRightToLeft } from '@domain/language/direction';

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** In average letters: a longer name takes two lines, and no line is made to hold more than the longest. */
const SHORT_NAME = 13;
const LONGEST_LINE = 20;

const lengthOf = (text: string) =>
  [...text.replace(/\p{M}/gu, '')].length +
  (text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu)?.length ?? 0) +
  (text.match(/[mwжшщюы]/gi)?.length ?? 0) * 0.5 +
  (text.match(/\p{Lu}/gu)?.length ?? 0) * 0.15;

const longestOf = (texts: string[]) => Math.max(1, ...texts.map(lengthOf));

/**
 * Where a large name breaks, and how many average letters its line has to hold, which the page sizes it by.
 * Left to the browser, it could break elsewhere once its font arrives, and move the whole page.
 */
export function linesOf(name: string): { text: string; letters: number } {
  const splits = Array.from(name.matchAll(/ /g), ({ index }) => [name.slice(0, index), name.slice(index + 1)]);
  const [balanced = [name]] = lengthOf(name) > SHORT_NAME ? splits.sort((a, b) => longestOf(a) - longestOf(b)) : [];
  const longestLine = longestOf(balanced);
  const longestWord = longestOf(Array.from(words.segment(name), ({ segment }) => segment));
  // A break would give each half of a name in two scripts a direction of its own.
  const isLeftWhole = longestLine > LONGEST_LINE || hasRightToLeft(name);
  return {
    text: isLeftWhole ? name : balanced.join('\n'),
    letters: Math.ceil(Math.max(longestWord, Math.min(longestLine, LONGEST_LINE))),
  };
}
