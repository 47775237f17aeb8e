import MarkdownIt from 'markdown-it';
import { MARKDOWN_LINKS, MARKDOWN_OPTIONS, MARKDOWN_RULES } from '../../../domain/blocks/markdown-rules';

const parser = Object.assign(MarkdownIt('zero', MARKDOWN_OPTIONS).enable(MARKDOWN_RULES), MARKDOWN_LINKS);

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
