const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** Goes by most of the words. `dir="auto"` goes by the first letter, which a leading @handle gets wrong. */
export function directionOf(text: string): 'rtl' | 'auto' {
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word) && !/^[@#]\w|\w[./]\w/.test(word));
  const rightToLeft = words.filter((word) => RIGHT_TO_LEFT.test(word));
  return rightToLeft.length * 2 > words.length ? 'rtl' : 'auto';
}
