// Compiles the catalogues in locales/. English becomes a module for each area, so that a bundle has only what it uses.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from '@messageformat/parser';
import PO from 'pofile';
import { fromRoot } from '../lib/run.mjs';

// Its types describe an ES module, which it is not.
const require = createRequire(import.meta.url);
const [MessageFormat, compileModule] = [require('@messageformat/core'), require('@messageformat/core/compile-module')];

const FOLDER = 'domain/messages';
const languages = readdirSync(fromRoot('locales')).flatMap((file) => /^.+(?=\.po$)/.exec(file) ?? []);

/**
 * @param {string} language
 * @returns {[id: string, text: string][]}
 */
const textsOf = (language) =>
  PO.parse(readFileSync(fromRoot('locales', `${language}.po`), 'utf8')).items.flatMap(({ msgid, msgstr: [text] }) =>
    text ? [[msgid, text]] : [],
  );

/**
 * The values that a text takes, with their types.
 * @param {import('@messageformat/parser').Token[]} tokens
 * @returns {[name: string, type: string][]}
 */
const valuesIn = (tokens) =>
  tokens.flatMap((token) => {
    if (!('arg' in token)) return [];
    const isNumber =
      token.type === 'plural' ||
      token.type === 'selectordinal' ||
      (token.type === 'function' && token.key === 'number');
    const inner = 'cases' in token ? token.cases.flatMap((each) => valuesIn(each.tokens)) : [];
    return [[token.arg, isNumber ? 'number' : 'Value'], ...inner];
  });

/**
 * @param {string} language
 * @param {[string, string][]} texts
 */
const compile = (language, texts) =>
  `// @ts-nocheck\n${compileModule(new MessageFormat(language), Object.fromEntries(texts))}`;

/** @param {string} area */
function englishModule(area) {
  const texts = textsOf('en').flatMap(([id, text]) =>
    id.startsWith(`${area}.`) ? [/** @type {[string, string]} */ ([id.slice(area.length + 1), text])] : [],
  );
  const makers = texts.map(([name, text]) => {
    const values = [...new Map(valuesIn(parse(text)))].map((pair) => pair.join(': ')).join('; ');
    return `  /** ${text.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */\n  ${name}: (${values && `values: { ${values} }`}) => Message;`;
  });
  return `${compile('en', texts).replace('export default', 'const texts =')};
import { type Message, messagesIn, type Value } from './message';

export const msg = /* @__PURE__ */ messagesIn<{
${makers.join('\n')}
}>('${area}', texts);
`;
}

const areas = [...new Set(textsOf('en').map(([id]) => id.replace(/\..*/, '')))];
const others = languages.filter((language) => language !== 'en');

export const CATALOGUES = {
  ...Object.fromEntries(areas.map((area) => [`${FOLDER}/${area}.generated.ts`, englishModule(area)])),
  ...Object.fromEntries(
    others.map((language) => [`${FOLDER}/${language}.generated.ts`, compile(language, textsOf(language))]),
  ),
  [`${FOLDER}/translations.generated.ts`]: `import type { Catalogue } from './message';

export const TRANSLATIONS: Record<string, () => Promise<{ default: Catalogue }>> = {
${others.map((language) => `  '${language}': () => import('./${language}.generated'),\n`).join('')}};
`,
};
