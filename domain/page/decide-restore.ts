import { contentOf, differingParts } from './content';
import type { PageEvent } from './events';
import type { Page } from './state';

export function restoreVersion(page: Page, past: Page): PageEvent[] {
  const content = contentOf(past);
  return differingParts(content, contentOf(page)).length > 0
    ? [{ type: 'PageRestored', version: past.version, content }]
    : [];
}
