import { isSame } from '../changes';
import { invalid, Refusal } from '../refusal';
import { shorten } from '../text';
import type { PageCommand } from './commands';
import type { Page } from './page';
import { shortcutsOf } from './page-settings';

/** Refuses a change that would overwrite a value which its author has not seen. */
export function checkExpected(before: Page, after: Page, command: PageCommand): void {
  if (!('expected' in command) || !command.expected) return;
  const [present, wanted] = [fieldsOf(before, command), fieldsOf(after, command)];
  for (const [name, expected] of Object.entries(command.expected)) {
    if (![present, command.changes].some((fields) => Object.hasOwn(fields, name))) {
      throw invalid('invalid_request', `There is no field named expected.${shorten(name, 50)}`);
    }
    const value = present[name] ?? null;
    if (isSame(value, expected) || isSame(value, wanted[name] ?? null)) continue;
    throw new Refusal(
      'conflict',
      'changed_meanwhile',
      'Someone changed this while you were editing. Nothing was saved.',
    );
  }
}

function fieldsOf(page: Page, command: PageCommand): Record<string, unknown> {
  if (command.type === 'CustomizeTheme') return { ...page.theme.customSettings };
  const itemId = 'linkId' in command ? command.linkId : 'blockId' in command && command.blockId;
  if (itemId === false) return { ...page, ...shortcutsOf(page.theme) };
  return { ...[...page.blocks.items, ...page.socialLinks.items].find(({ id }) => id === itemId) };
}
