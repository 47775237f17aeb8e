import { isSame } from '../changes';
import { merge } from '../merge/merge';
import { partsOfField } from '../merge/merge-block';
import { msg } from '../messages/rule.generated';
import { invalid, Refusal } from '../refusal';
import { shorten } from '../text';
import type { PageCommand } from './commands';
import { shortcutsOf } from './page-settings';
import type { Page } from './state';

/**
 * Refuses a change that would overwrite a value which its author has not seen. A list is merged by item instead, and
 * the command that saves the merged lists is returned.
 */
export function mergeExpected(before: Page, after: Page, command: PageCommand): PageCommand | undefined {
  if (!('expected' in command) || !command.expected) return undefined;
  const [present, wanted] = [fieldsOf(before, command), fieldsOf(after, command)];
  const merged: Record<string, unknown> = {};
  for (const [key, base] of Object.entries(command.expected)) {
    if (![present, command.changes].some((fields) => Object.hasOwn(fields, key))) {
      throw invalid('invalid_request', msg.fieldUnknown({ name: `expected.${shorten(key, 50)}` }));
    }
    const [mine, theirs] = [wanted[key] ?? null, present[key] ?? null];
    if (isSame(theirs, base) || isSame(theirs, mine)) continue;
    const parts = partsOfField(key);
    const list = parts && merge({ base, mine, theirs }, { path: [{ key }], choose: () => 'theirs' }, parts);
    if (!list || list.conflicts.length > 0) throw changedMeanwhile();
    merged[key] = list.value;
  }
  if (Object.keys(merged).length === 0) return undefined;
  return { ...command, changes: { ...command.changes, ...merged }, expected: undefined } as PageCommand;
}

const changedMeanwhile = () => new Refusal('conflict', 'changed_meanwhile', msg.changedMeanwhile());

function fieldsOf(page: Page, command: PageCommand): Record<string, unknown> {
  if (command.type === 'CustomizeTheme') return { ...page.theme.customSettings };
  const itemId = 'linkId' in command ? command.linkId : 'blockId' in command && command.blockId;
  if (itemId === false) return { ...page, ...shortcutsOf(page.theme) };
  return { ...[...page.blocks.items, ...page.socialLinks.items].find(({ id }) => id === itemId) };
}
