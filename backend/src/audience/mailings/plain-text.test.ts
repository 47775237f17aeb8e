import { renderMarkdown } from '@domain/markdown/markdown';
import { htmlAsText } from './plain-text';

test.each([
  '1. A\n2. B\n1. C',
  '3. Oktober\n14. November',
  '1. Side A\n2. Side B\n\nThanks & bye <3',
  'Merch:\n\n- Vinyl\n  - Red\n  - Blue\n- Shirt',
  '- One\n\n- Two',
  '- שלום\n- עולם',
])("a mail's plain text reads as it was typed: %j", (text) => {
  expect(htmlAsText(renderMarkdown(text))).toBe(text);
});

test('bullets inside a numbered list take no number', () => {
  expect(htmlAsText(renderMarkdown('1. Vinyl\n   - Red\n2. Shirt'))).toBe('1. Vinyl\n  - Red\n2. Shirt');
});
