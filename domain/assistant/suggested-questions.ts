import { msg } from '../messages/assistant.generated';
import { catalogueLanguages, word } from '../messages/message';

/** The assistant reads only English, but knows these in every language. */
export const SUGGESTED_QUESTIONS = [
  msg.askViews(),
  msg.askWhy(),
  msg.askTopLink(),
  msg.askSources(),
  msg.askCountries(),
  msg.askForLinks(),
  msg.askForBio(),
  msg.askForSeo(),
];

/** Those that an answer gives as examples. */
export const EXAMPLE_QUESTIONS = { first: msg.askTikTok(), second: msg.askDay() };

/** Someone who types a question may leave out its punctuation, spaces and accents. */
const lettersOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The English of a suggested question's translation. Any other text stays as it is. */
export function inEnglish(text: string): string {
  const [letters, languages] = [lettersOf(text), catalogueLanguages()];
  const known = [...SUGGESTED_QUESTIONS, ...Object.values(EXAMPLE_QUESTIONS)].find((question) =>
    languages.some((language) => lettersOf(word(question, language)) === letters),
  );
  return known ? word(known, 'en') : text;
}
