// Everything that there is to translate: the messages in locales/en.po, and the texts that screens give to t() or rich().
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import PO from 'pofile';
import ts from 'typescript';
import { fromRoot } from '../lib/run.mjs';

/**
 * @typedef {object} Source
 * @property {string} text
 * @property {string} [id] A screen's text has none: it is looked up by its English.
 * @property {string[]} notes
 * @property {string[]} files
 */

/** @param {string} file */
export const readPo = (file) => PO.parse(readFileSync(fromRoot(file), 'utf8'));

const pending = existsSync(fromRoot('locales/new')) ? readdirSync(fromRoot('locales/new')) : []; // PENDING

/** @type {(Source & { id: string })[]} */
export const MESSAGES = ['en.po', ...pending.map((file) => `new/${file}`)]
  .flatMap((file) => readPo(`locales/${file}`).items)
  .map(({ msgid, msgstr, extractedComments }) => ({
    id: msgid,
    text: msgstr[0] ?? '',
    notes: extractedComments,
    files: [],
  }));

/**
 * @param {ts.Node} node
 * @returns {string[]}
 */
function textsIn(node) {
  const isCall =
    ts.isCallExpression(node) && ts.isIdentifier(node.expression) && /^(t|rich)$/.test(node.expression.text);
  const [first] = isCall ? node.arguments : [];
  const texts = first && ts.isStringLiteralLike(first) ? [first.text] : [];
  node.forEachChild((child) => void texts.push(...textsIn(child)));
  return texts;
}

function screenTexts() {
  /** @type {Map<string, Set<string>>} */
  const filesByText = new Map();
  const names = readdirSync(fromRoot('frontend/src'), { recursive: true, encoding: 'utf8' });
  for (const file of names.map((name) => `frontend/src/${name.replaceAll('\\', '/')}`).sort()) {
    if (!/\.tsx?$/.test(file) || /\.(test|generated)\./.test(file)) continue;
    const source = ts.createSourceFile(file, readFileSync(fromRoot(file), 'utf8'), ts.ScriptTarget.Latest);
    for (const text of textsIn(source)) filesByText.set(text, (filesByText.get(text) ?? new Set()).add(file));
  }
  return [...filesByText].map(([text, files]) => ({ text, notes: [], files: [...files] }));
}

/** @type {Source[]} */
export const SCREEN_TEXTS = screenTexts();
