import type { Block } from '../blocks/block';
import { isSame } from '../changes';
import type { ThemeChoice } from '../theme/theme-choice';
import { contentOf, differingParts, type PageContent } from './content';
import { checkRoom, remove, restore } from './decide-lists';
import { checked } from './decide-theme';
import type { PageEvent } from './events';
import { type Dated, type Identified, undated } from './link-list';
import type { Page } from './page';

/** Takes back the change to a page's content from `before` to `after`. Whatever was changed since then stays. */
export function undo(page: Page, before: Page, after: Page): PageEvent[] {
  const [now, old, made] = [contentOf(page), contentOf(before), contentOf(after)];
  const content: PageContent = {
    ...revertFields(now, old, made),
    theme: checked(revertTheme(now.theme, old.theme, made.theme)),
    blocks: revertList<Block>(now.blocks, old.blocks, made.blocks),
    socialLinks: revertList(now.socialLinks, old.socialLinks, made.socialLinks),
  };
  const parts = differingParts(content, now);
  if (parts.length === 0) return [];
  if (isSame(parts, ['theme'])) return [{ type: 'ThemeRestored', theme: content.theme }];

  for (const list of ['blocks', 'socialLinks'] as const) {
    // One block that came or went has a small event of its own, which History can put in words.
    const added = made[list].at(-1)?.id;
    const withoutAdded = { ...now, [list]: now[list].filter(({ id }) => id !== added) };
    const hasMembers = now.blocks.some((block) => block.kind === 'link' && block.groupId === added);
    if (added && !hasMembers && differingParts(content, withoutAdded).length === 0) return remove(page, list, added);
    const deleted = page[list].trash.find(({ link }) => link.id === after[list].trash.at(-1)?.link.id)?.link.id;
    if (deleted && old[list].some(({ id }) => id === deleted)) return restore(page, list, deleted);
    checkRoom(list, content[list].length);
  }
  return [{ type: 'PageRestored', version: before.version, content, isUndo: true }];
}

function revertFields<Fields extends object>(now: Fields, old: Fields, made: Fields): Fields {
  const names = Object.keys({ ...old, ...now }) as (keyof Fields)[];
  const entries = names.map((name) => [name, isSame(now[name], made[name]) ? old[name] : now[name]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Fields;
}

function revertTheme(now: ThemeChoice, old: ThemeChoice, made: ThemeChoice): ThemeChoice {
  if (now.id !== made.id) return now;
  return { id: old.id, customSettings: revertFields(now.customSettings, old.customSettings, made.customSettings) };
}

function revertList<Item extends Identified>(now: Dated<Item>[], old: Dated<Item>[], made: Dated<Item>[]) {
  const [oldById, madeById] = [byId(old), byId(made)];
  const kept = now
    .filter(({ id }) => oldById.has(id) || !madeById.has(id))
    .map((item) => revertItem(item, oldById.get(item.id), madeById.get(item.id)));

  // Those that were there all along go back to their old order, unless they have been moved again.
  const keptById = byId(kept);
  const isLasting = ({ id }: Identified) => [oldById, madeById, keptById].every((items) => items.has(id));
  const orderOf = (items: Identified[]) => items.filter(isLasting).map(({ id }) => id);
  const order = orderOf(isSame(orderOf(kept), orderOf(made)) ? old : kept);
  const items = kept.map((item) => (isLasting(item) && keptById.get(order.shift() ?? '')) || item);

  old.forEach((item, index) => madeById.has(item.id) || keptById.has(item.id) || items.splice(index, 0, item));
  return items;
}

/** A block's fields belong together, so it stays whole if one that the change touched was edited again. */
function revertItem<Item extends Identified>(now: Dated<Item>, old?: Dated<Item>, made?: Dated<Item>): Dated<Item> {
  if (!old || !made) return now;
  const names = Object.keys(undated(old)) as (keyof Item)[];
  const wasEditedAgain = names.some((name) => !isSame(old[name], made[name]) && !isSame(now[name], made[name]));
  return wasEditedAgain ? now : revertFields(now, old, made);
}

const byId = <Item extends Identified>(items: Item[]) => new Map(items.map((item) => [item.id, item]));
