import MarkdownIt, { type StateCore, type StateInline } from 'markdown-it';
import { directionOf, hasRightToLeft, splitAtLeftToRightRuns } from '../language/direction';
import { emphasisMarks } from './emphasis';
import { withPlainLinesEscaped } from './lines';
import { bareLink, bracketedLink, labelledLink, plainText } from './links';

/**
 * Markdown for people who have never heard of it: what they did not mean as a mark stays as they typed it.
 * Only these rules are on, so HTML, pictures, quotations, code and tables stay text.
 */
export const parser = MarkdownIt('zero', { breaks: true }).enable([
  'autolink',
  'emphasis',
  'escape',
  'heading',
  'link',
  'list',
  'newline',
]);

parser.core.ruler.before('block', 'plain_lines', (state) => void (state.src = withPlainLinesEscaped(state.src)));
// None of these ever runs in the library's silent mode, which only its own rule for links asks for.
parser.inline.ruler.at('text', plainText);
parser.inline.ruler.after('text', 'bare_link', bareLink);
parser.inline.ruler.at('emphasis', emphasisMarks);
parser.inline.ruler.at('autolink', bracketedLink);
parser.inline.ruler.at('link', labelledLink);
parser.inline.ruler.before('escape', 'plain_backslash', plainBackslash);
parser.core.ruler.push('levels_and_numbers', setLevelsAndNumbers);
parser.core.ruler.push('directions', setDirections);

export const { escapeHtml } = parser.utils;

parser.renderer.rules.mixed_text = (tokens, at) =>
  splitAtLeftToRightRuns(tokens[at]?.content ?? '')
    .map((part, index) => (index % 2 ? `<bdo dir="ltr">${escapeHtml(part)}</bdo>` : escapeHtml(part)))
    .join('');

/** At the end of a line, and in ¯\_(ツ)_/¯, it escapes nothing. */
function plainBackslash(state: StateInline): boolean {
  const { src, pos } = state;
  if (src[pos] !== '\\' || (src[pos + 1] !== '\n' && src[pos - 1] !== '¯')) return false;
  state.pending += src[state.pos++];
  return true;
}

function setLevelsAndNumbers({ tokens }: StateCore): void {
  for (const token of tokens) {
    // The page has its own h1.
    if (token.type.startsWith('heading_')) token.tag = /^h[12]$/.test(token.tag) ? 'h2' : 'h3';
    // Two lists in a row are one to Markdown, which would count on.
    if (token.type === 'list_item_open' && token.info) token.attrSet('value', token.info);
  }
}

/** Gives each paragraph, heading and item of a text that has any right-to-left script its own direction. */
function setDirections({ src, tokens }: StateCore): void {
  if (!hasRightToLeft(src)) return;
  tokens.forEach(({ content, children }, index) => {
    if (!children) return;
    // An item's text lies in a paragraph, but it is the item that has the bullet.
    const holder = tokens[index - 2]?.type === 'list_item_open' ? tokens[index - 2] : tokens[index - 1];
    holder?.attrSet('dir', directionOf(content));
    if (hasRightToLeft(content)) for (const child of children) if (child.type === 'text') child.type = 'mixed_text';
  });
}
