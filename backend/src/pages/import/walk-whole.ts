import { walkMarkup } from '@backend/platform/text/markup';
import { unreadable } from '@domain/import/incoming';
import { msg } from '@domain/messages/import.generated';

/** Walks through all of a file's HTML or XML, or refuses the file. */
export function walkWhole(...args: Parameters<typeof walkMarkup>): void {
  if (!walkMarkup(...args)) throw unreadable(msg.elementsTooDeep());
}
