import { languageOfTag } from '../language/languages';
import type { Catalogue } from './message';

/** Looks up an area's words by a page's language. A text without values is a plain string. */
export function wordsByLanguage<Words>(catalogues: Record<string, Catalogue>): (tag: string) => Words {
  const wordsOf = (texts: Catalogue) =>
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text.length === 0 ? text({}) : text]));
  const words = new Map(Object.entries(catalogues).map(([language, texts]) => [language, wordsOf(texts)]));
  return (tag) => words.get(languageOfTag(tag)) as Words;
}
