import { walkMarkup } from '@backend/platform/text/markup';
import { unreadable } from '@domain/import/incoming';

/** Walks through all of a file's HTML or XML, or refuses the file. */
export function walkWhole(...args: Parameters<typeof walkMarkup>): void {
  if (!walkMarkup(...args)) throw unreadable('That file is damaged: its elements are nested too deeply');
}
