import { withPromotionsCaughtUp } from '../agency/promoted-blocks';
import type { Block } from '../blocks/block';
import { membersOf } from '../blocks/nesting';
import { changedFields, isSame } from '../changes';
import { takeBack } from '../merge/merge-content';
import { contentOf } from './content';
import type { PageEvent } from './events';
import { type Dated, type Identified, undated } from './link-list';
import { type ListPatch, type Patch, patchBetween } from './patch';
import type { SocialLink } from './social-link';
import type { Page, PageContent } from './state';

/** The page's content without the change from `before` to `after`, and the later changes that stood in the way. */
export const withoutChange = (page: Page, before: Page, after: Page) =>
  takeBack(
    { before: withPromotionsCaughtUp(before, page), after: withPromotionsCaughtUp(after, page) },
    contentOf(page),
  );

export function undo(page: Page, before: Page, after: Page): PageEvent[] {
  const [present, wanted] = [contentOf(page), withoutChange(page, before, after).value];
  const changes = patchBetween(present, wanted);
  const parts = Object.keys(changes).length;
  if (parts === 0) return [];
  const plain = parts === 1 && plainEventFor(changes, present, wanted);
  return [plain || { type: 'ChangeUndone', version: before.version + 1, changes }];
}

/** Where an everyday event says it all, History and programs that read the log get that. */
function plainEventFor(patch: Patch, present: PageContent, wanted: PageContent): PageEvent | undefined {
  if (patch.profile) {
    const { theme, pictureId, ...changes } = patch.profile;
    if (!theme && pictureId === undefined) return { type: 'ProfileUpdated', changes };
    if (Object.keys(patch.profile).length > 1) return undefined;
    return theme ? { type: 'ThemeRestored', theme } : { type: 'PictureChanged', pictureId: pictureId ?? null };
  }
  if (patch.blocks) {
    const step = singleStep<Block>(patch.blocks, present.blocks, wanted.blocks);
    return step && blockEventFor(step, present.blocks);
  }
  const step = patch.socialLinks && singleStep(patch.socialLinks, present.socialLinks, wanted.socialLinks);
  return step && socialLinkEventFor(step);
}

type Step<Item> =
  | { step: 'reorder'; ids: string[] }
  | { step: 'insert'; item: Item; index: number }
  | { step: 'update'; id: string; changes: Partial<Item> }
  | { step: 'remove'; item: Item };

function blockEventFor(change: Step<Block>, blocks: Block[]): PageEvent | undefined {
  switch (change.step) {
    case 'reorder':
      return { type: 'BlocksReordered', blockIds: change.ids };
    case 'insert':
      return { type: 'BlockRestored', block: change.item, index: change.index };
    case 'update':
      return { type: 'BlockUpdated', blockId: change.id, changes: change.changes };
    case 'remove':
      // That event would take a group's links with it.
      return membersOf(blocks, change.item).length > 0 ? undefined : { type: 'BlockRemoved', blockId: change.item.id };
  }
}

function socialLinkEventFor(change: Step<SocialLink>): PageEvent {
  switch (change.step) {
    case 'reorder':
      return { type: 'SocialLinksReordered', linkIds: change.ids };
    case 'insert':
      return { type: 'SocialLinkRestored', link: change.item, index: change.index };
    case 'update':
      return { type: 'SocialLinkUpdated', linkId: change.id, changes: change.changes };
    case 'remove':
      return { type: 'SocialLinkRemoved', linkId: change.item.id };
  }
}

function singleStep<Item extends Identified>(
  patch: ListPatch<Item>,
  from: Dated<Item>[],
  to: Dated<Item>[],
): Step<Item> | undefined {
  const [id, ...more] = [...patch.put.map((item) => item.id), ...patch.removed];
  if (id === undefined) return { step: 'reorder', ids: patch.order ?? [] };
  const others = (items: Identified[]) => items.map((item) => item.id).filter((each) => each !== id);
  if (more.length > 0 || !isSame(others(from), others(to))) return undefined;

  const index = to.findIndex((item) => item.id === id);
  const [was, is] = [from.find((item) => item.id === id), to[index]].map((item) => item && undated<Item>(item));
  if (!was) return is && { step: 'insert', item: is, index };
  if (!is) return { step: 'remove', item: was };
  return patch.order ? undefined : { step: 'update', id, changes: changedFields(was, is) ?? {} };
}
