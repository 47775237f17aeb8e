import type { Block } from '../blocks/block';
import { changedFields, isSame } from '../changes';
import { type Dated, type Identified, inOrder, undated } from './link-list';
import type { SocialLink } from './social-link';
import type { ImportedProfile, PageContent } from './state';

/** The outcome of a merge, as an event stores it. A replay applies it, so the past does not depend on how we merge. */
export interface Patch {
  profile?: ImportedProfile;
  blocks?: ListPatch<Block>;
  socialLinks?: ListPatch<SocialLink>;
}

export interface ListPatch<Item> {
  /** The new and the changed items. New ones go at the end. */
  put: Dated<Item>[];
  removed: string[];
  /** Every id, if the order is then still not right. */
  order?: string[];
}

export function patchBetween(from: PageContent, { blocks, socialLinks, ...fields }: PageContent): Patch {
  const parts = {
    profile: changedFields<ImportedProfile>(from, fields),
    blocks: listPatch<Block>(from.blocks, blocks),
    socialLinks: listPatch(from.socialLinks, socialLinks),
  };
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => part));
}

/** Whatever it leaves alone stays the same object. */
export const patched = (content: PageContent, patch: Patch, time: string): PageContent => ({
  ...content,
  ...patch.profile,
  blocks: patchedList<Block>(content.blocks, patch.blocks, time),
  socialLinks: patchedList(content.socialLinks, patch.socialLinks, time),
});

const idsOf = (items: Identified[]) => items.map(({ id }) => id);

function listPatch<Item extends Identified>(from: Dated<Item>[], to: Dated<Item>[]): ListPatch<Item> | undefined {
  const [earlier, kept] = [new Map(from.map((item) => [item.id, item])), new Set(idsOf(to))];
  const put = to.filter((item) => {
    const was = earlier.get(item.id);
    return !was || !isSame(undated(was), undated(item));
  });
  const patch = { put, removed: idsOf(from).filter((id) => !kept.has(id)) };
  if (!isSame(idsOf(patchedList(from, patch, '')), idsOf(to))) return { ...patch, order: idsOf(to) };
  return put.length + patch.removed.length > 0 ? patch : undefined;
}

function patchedList<Item extends Identified>(items: Dated<Item>[], patch: ListPatch<Item> | undefined, time: string) {
  if (!patch) return items;
  const byId = new Map(items.map((item) => [item.id, item]));
  for (const id of patch.removed) byId.delete(id);
  for (const item of patch.put) byId.set(item.id, { ...item, updatedAt: time });
  return patch.order ? inOrder([...byId.values()], patch.order) : [...byId.values()];
}
