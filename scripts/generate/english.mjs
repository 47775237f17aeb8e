// Everything that there is to translate: the messages in locales/en.po, and the texts that screens give to t() or rich().
import { readdirSync, readFileSync } from 'node:fs';
import PO from 'pofile';
import ts from 'typescript';
import { fromRoot } from '../lib/run.mjs';

/**
 * @typedef {object} Source
 * @property {string} key What the code asks for: a message's id, or the string that a screen gives to t().
 * @property {string} text
 * @property {string} [context] The `msgctxt` in a translation.
 * @property {string[]} notes
 * @property {string[]} files
 */

/** @param {string} file */
export const readPo = (file) => PO.parse(readFileSync(fromRoot(file), 'utf8'));

/** @type {Source[]} */
export const MESSAGES = readPo('locales/en.po').items.map(({ msgid, msgstr, extractedComments }) => ({
  key: msgid,
  context: msgid,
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
  return [...filesByText].map(([key, files]) => {
    const [, context, text = key] = /^(\w+)\|(.*)/.exec(key) ?? [];
    return { key, text, context, notes: [], files: [...files] };
  });
}

/** @type {Source[]} */
export const SCREEN_TEXTS = screenTexts();
