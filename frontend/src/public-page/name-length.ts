const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** The length of a name's longest word in average letters, which the page sizes the name by. */
export function longestWordOf(name: string): number {
  const lengthOf = (word: string) =>
    [...word.replace(/\p{M}/gu, '')].length +
    (word.match(/[mwжшщюы]/gi)?.length ?? 0) * 0.5 +
    (word.match(/\p{Lu}/gu)?.length ?? 0) * 0.15;
  return Math.ceil(Math.max(1, ...Array.from(words.segment(name), ({ segment }) => lengthOf(segment))));
}
