// Compiles the catalogues. English messages become a module for each area, so that a bundle has only what it uses.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fromRoot } from '../lib/run.mjs';
import { MESSAGES, SCREEN_TEXTS } from './english.mjs';
import { valuesOf } from './icu.mjs';
import { TRANSLATIONS } from './translations.mjs';

// Its types describe an ES module, which it is not.
const require = createRequire(import.meta.url);
const [MessageFormat, compileModule] = [require('@messageformat/core'), require('@messageformat/core/compile-module')];

const EXPORT = 'export default texts;\n';
const RULES = 'domain/messages';
const SCREENS = 'frontend/src/lib/catalogues';
/** What visitors read: on a page, and in the mail and answers that it leads to. */
const VISITOR_AREAS = { onPage: 'Page', notice: 'Notice' };
const LANGUAGES = ['en', ...TRANSLATIONS.map(({ language }) => language)];

/** @param {string} key */
const areaOf = (key) => key.replace(/\..*/, '');
const RULE_KEYS = MESSAGES.map(({ key }) => key).filter((key) => !(areaOf(key) in VISITOR_AREAS));

/** @param {string} area */
const textsOf = (area) =>
  MESSAGES.flatMap(({ key, text }) => (areaOf(key) === area ? { key, name: key.slice(area.length + 1), text } : []));

/**
 * @param {{ name: string, text: string }} message
 * @param {(values: string) => string} typeFor Given the type of its values, which is empty if it has none.
 */
function declare({ name, text }, typeFor) {
  const values = [...valuesOf(text)].map((pair) => pair.join(': ')).join('; ');
  return `  /** ${text.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */\n  ${name}: ${typeFor(values && `values: { ${values} }`)};`;
}

/**
 * @param {string} language
 * @param {string[][]} texts Pairs of a key and its text.
 */
function compile(language, texts) {
  const code = compileModule(new MessageFormat(language), Object.fromEntries(texts));
  return `// @ts-nocheck\n${code.replace('export default', 'const texts: Record<string, (values) => string> =')};\n`;
}

/** @param {string} area */
function englishModule(area) {
  const makers = textsOf(area).map((message) => declare(message, (values) => `(${values}) => Message`));
  const texts = textsOf(area).map(({ name, text }) => [name, text]);
  return `${compile('en', texts)}import { type Message, messagesIn, type Value } from './message';

export const msg = /* @__PURE__ */ messagesIn<{
${makers.join('\n')}
}>('${area}', texts);
`;
}

/**
 * One module has every language, as the app previews a page in the page's language, whatever its own is.
 * @param {[string, string]} areaAndType
 */
function visitorModule([area, type]) {
  /** @param {Map<string, string>} [texts] */
  const wordsIn = (texts) =>
    Object.fromEntries(textsOf(area).map(({ key, name, text }) => [name, texts?.get(key) ?? text]));
  const all = {
    en: wordsIn(),
    ...Object.fromEntries(TRANSLATIONS.map((each) => [each.language, wordsIn(each.texts)])),
  };
  const words = textsOf(area).map((message) =>
    declare(message, (values) => (values ? `(${values}) => string` : 'string')),
  );
  // English stands in for a missing text, and may have a plural form that the language lacks.
  const format = new MessageFormat(LANGUAGES, { strictPluralKeys: false });
  const code = `// @ts-nocheck
${compileModule(format, all).replace('export default', 'const texts =')};
import { wordsByLanguage } from './visitor-words';

type Value = string;

export interface ${type}Words {
${words.join('\n')}
}

export const ${type.toLowerCase()}Words = /* @__PURE__ */ wordsByLanguage<${type}Words>(texts);
`;
  return [`${RULES}/${type.toLowerCase()}-words.generated.ts`, code];
}

/** @param {(typeof TRANSLATIONS)[number]} translation */
function translatedModules({ language, texts }) {
  /** @param {string[]} keys */
  const compiled = (keys) =>
    compile(
      language,
      keys.flatMap((key) => (texts.has(key) ? [[key, texts.get(key) ?? '']] : [])),
    );
  const antd = `antd/es/locale/${language}_${new Intl.Locale(language).maximize().region}`;
  const locale = existsSync(fromRoot('node_modules', `${antd}.js`))
    ? `export { default as antd } from '${antd}';\n`
    : '';
  return [
    [`${RULES}/${language}.generated.ts`, compiled(RULE_KEYS) + EXPORT],
    [`${SCREENS}/${language}.generated.ts`, `${compiled(SCREEN_TEXTS.map(({ key }) => key))}${EXPORT}${locale}`],
  ];
}

const areas = [...new Set(RULE_KEYS.map(areaOf))];
const loaders = TRANSLATIONS.map(({ language }) => `  '${language}': () => import('./${language}.generated'),\n`).join(
  '',
);
// A text without values or a context is its own English.
const compiledEnglish = SCREEN_TEXTS.flatMap(({ key, text }) =>
  key !== text || text.includes('{') ? [[key, text]] : [],
);

/** @type {Record<string, string>} */
export const CATALOGUES = {
  ...Object.fromEntries(areas.map((area) => [`${RULES}/${area}.generated.ts`, englishModule(area)])),
  ...Object.fromEntries(Object.entries(VISITOR_AREAS).map(visitorModule)),
  ...Object.fromEntries(TRANSLATIONS.flatMap(translatedModules)),
  [`${RULES}/languages.generated.ts`]: `export const LANGUAGES = ${JSON.stringify(LANGUAGES)};\n`,
  [`${SCREENS}/en.generated.ts`]: compile('en', compiledEnglish) + EXPORT,
  [`${RULES}/translations.generated.ts`]: `import type { Catalogue } from './message';

export const TRANSLATIONS: Record<string, () => Promise<{ default: Catalogue }>> = {
${loaders}};
`,
  [`${SCREENS}/translations.generated.ts`]: `import type { Locale } from 'antd/es/locale';
import type { Catalogue } from '@domain/messages/message';

export const SCREEN_TRANSLATIONS: Record<string, () => Promise<{ default: Catalogue; antd?: Locale }>> = {
${loaders}};
`,
};
