// Brings each translation in locales/ into step with the English, and checks it.
import { readdirSync } from 'node:fs';
import PO from 'pofile';
import { fromRoot } from '../lib/run.mjs';
import { MESSAGES, readPo, SCREEN_TEXTS } from './english.mjs';
import { signatureOf } from './icu.mjs';

/**
 * @param {string | null | undefined} context
 * @param {string} text
 */
const keyOf = (context, text) => `${context ?? ''}\x04${text}`;

/**
 * @param {string} english
 * @param {string | undefined} translation
 */
function problemWith(english, translation) {
  if (!translation) return 'is not translated';
  try {
    const [wanted, given] = [signatureOf(english), signatureOf(translation)];
    const [lost] = [...wanted].filter((name) => !given.has(name));
    const [unknown] = [...given].filter((name) => !wanted.has(name));
    return lost ? `lacks {${lost}}` : unknown && `has an unknown {${unknown}}`;
  } catch (error) {
    return `is not valid ICU MessageFormat: ${/** @type {Error} */ (error).message.split('\n')[0]}`;
  }
}

/** @param {string} language */
function translationInto(language) {
  const file = `locales/${language}.po`;
  const po = readPo(file);
  const known = new Map(po.items.map((item) => [keyOf(item.msgctxt, item.msgid), item]));
  /** @type {Map<string, string>} By key. */
  const texts = new Map();
  /** @type {string[]} */
  const problems = [];

  po.items = [...MESSAGES, ...SCREEN_TEXTS].map(({ key, context, text, notes, files }) => {
    const item =
      known.get(keyOf(context, text)) ?? Object.assign(new PO.Item(), { msgctxt: context, msgid: text, msgstr: [''] });
    const [translation = ''] = item.msgstr;
    const problem = problemWith(text, translation);
    if (problem) problems.push(`${JSON.stringify(text)} ${problem}`);
    else texts.set(key, translation);
    return Object.assign(item, { extractedComments: notes, references: files.slice(0, 1) });
  });
  po.headers = { Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  return { language, file, updated: po.toString(), texts, problems };
}

export const TRANSLATIONS = readdirSync(fromRoot('locales'))
  .flatMap((file) => /^(?!en\.).+(?=\.po$)/.exec(file) ?? [])
  .map(translationInto);
