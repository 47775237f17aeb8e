const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** A long name shrinks until it takes about this many lines. */
const MOST_LINES = 2.5;

const lengthOf = (text: string) =>
  [...text.replace(/\p{M}/gu, '')].length +
  (text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu)?.length ?? 0) +
  (text.match(/[mwжшщюы]/gi)?.length ?? 0) * 0.5 +
  (text.match(/\p{Lu}/gu)?.length ?? 0) * 0.15;

/** How many average letters a line of the name has to hold, which the page sizes the name by. No word is broken. */
export function lettersInLineOf(name: string): number {
  const lengths = Array.from(words.segment(name), ({ segment }) => lengthOf(segment));
  return Math.ceil(Math.max(1, lengthOf(name) / MOST_LINES, ...lengths));
}
