import { buttonUrl, mailCardOf } from '@domain/mailings/mail-card';
import type { MailContent } from '@frontend/public-page/render';

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
export const unescaped = (html: string) =>
  html.replace(/&(lt|gt|quot|amp);/g, (entity) => ENTITIES[entity as keyof typeof ENTITIES]);

/** Each item goes on a line of its own, behind a dash or the number that was typed, and indented by its depth. */
function withListsAsLines(html: string): string {
  let depth = 0;
  return html.replace(/\s*<\/?(?:[ou]l|li)\b[^>]*>\s*/g, (tag) => {
    if (tag.includes('<li')) {
      const number = / value="(\d+)"/.exec(tag)?.[1];
      return `<br>${'  '.repeat(depth - 1)}${number ? `${number}.` : '-'} `;
    }
    if (tag.includes('</li')) return '';
    depth += tag.includes('</') ? -1 : 1;
    return depth === 0 ? '<br><br>' : '';
  });
}

/** Takes the HTML that our Markdown gives. */
export function htmlAsText(html: string): string {
  const text = withListsAsLines(html)
    .replace(/<a [^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/gs, '$2 ( $1 )')
    .replace(/<br[^>]*>\n?/g, '\n')
    .replace(/<\/(p|h\d)>/g, '\n\n')
    .replace(/<[^>]*>/g, '');
  return unescaped(text)
    .trim()
    .replace(/\n{3,}/g, '\n\n');
}

/** A mail's plain-text part. */
export function asText({ view, text, blocks, pageUrl: page, tagged, action, footer }: MailContent): string {
  const line = ({ label, url }: MailContent['action']) => `${label}: ${url}`;
  const cards = blocks.map((block) => {
    const { title, description, buttons } = mailCardOf(block, view);
    return [title, description, ...buttons.map(({ label, url }) => line({ label, url: tagged(buttonUrl(url, page)) }))]
      .filter(Boolean)
      .join('\n');
  });
  return [htmlAsText(text), ...cards, line(action), ['-- ', ...footer.lines, ...footer.links.map(line)].join('\n')]
    .join('\n\n')
    .replace(/\n{3,}/g, '\n\n');
}
