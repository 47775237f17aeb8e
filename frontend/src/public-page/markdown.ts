import MarkdownIt from 'markdown-it';

// Only the rules named here are on, so HTML, pictures, code and tables stay text.
const parser = MarkdownIt('zero', { breaks: true, linkify: true }).enable([
  'emphasis',
  'escape',
  'heading',
  'link',
  'linkify',
  'autolink',
  'list',
  'newline',
]);

parser.validateLink = (url) => /^(https?:\/\/|mailto:|tel:)/i.test(url);

/** Clicks on its links are counted under `linkId`. */
export function renderMarkdown(text: string, linkId?: string): string {
  const tokens = parser.parse(text, {});
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The page has its own h1.
    if (token.type.startsWith('heading_')) token.tag = /^h[12]$/.test(token.tag) ? 'h2' : 'h3';
    if (token.type !== 'link_open') continue;
    if (linkId) token.attrSet('data-link', linkId);
    if (!/^http/i.test(String(token.attrGet('href')))) continue;
    token.attrSet('target', '_blank');
    token.attrSet('rel', 'noopener');
  }
  return parser.renderer.render(tokens, parser.options, {});
}
