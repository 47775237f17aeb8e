import type { TextBlock } from '@domain/blocks/kinds/text';
import { directionOf } from '@domain/language/direction';
import type { Look } from '../context';
import { HEADING_CSS } from './shared';

export const PROSE_CSS = `
.lf .lf-prose { display: grid; gap: .6em; font-weight: 400; }
.lf .lf-prose a { text-decoration: underline; text-underline-offset: .15em; }
.lf .lf-prose h3 { font: inherit; font-weight: 700; letter-spacing: 0; }
.lf .lf-prose :is(ul, ol) { justify-self: var(--justify); text-align: start; }
.lf .lf-prose li { margin-inline-start: 1.4em; }
.lf .lf-prose ul { list-style: disc; }`;

export const textLook: Look<TextBlock> = {
  View: ({ block: { id, text }, page }) => (
    <li className="lf-prose" dir={directionOf(text)} dangerouslySetInnerHTML={{ __html: page.markdown(text, id) }} />
  ),
  styles: [[HEADING_CSS], [PROSE_CSS]],
};
