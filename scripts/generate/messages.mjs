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
  const messages = MESSAGES.filter(({ key }) => key.startsWith(`${area}.`));
  const texts = messages.map(({ key, text }) => /** @type {[string, string]} */ ([key.slice(area.length + 1), text]));
  const makers = texts.map(([name, text]) => {
    const values = [...valuesOf(text)].map((pair) => pair.join(': ')).join('; ');
    return `  /** ${text.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */\n  ${name}: (${values && `values: { ${values} }`}) => Message;`;
  });
  return `${compile('en', texts)}import { type Message, messagesIn, type Value } from './message';

export const msg = /* @__PURE__ */ messagesIn<{
${makers.join('\n')}
}>('${area}', texts);
`;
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
    [`${RULES}/${language}.generated.ts`, compiled(MESSAGES.map(({ key }) => key)) + EXPORT],
    [`${SCREENS}/${language}.generated.ts`, `${compiled(SCREEN_TEXTS.map(({ key }) => key))}${EXPORT}${locale}`],
  ];
}

const areas = [...new Set(MESSAGES.map(({ key }) => key.replace(/\..*/, '')))];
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
  ...Object.fromEntries(TRANSLATIONS.flatMap(translatedModules)),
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
