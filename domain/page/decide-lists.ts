import { parseBlockChanges, type Block } from '../blocks/block';
import { withLimitsOf } from '../blocks/locked';
import { groupOf } from '../blocks/nesting';
import { changedFields, isSame } from '../changes';
import { msg } from '../messages/rule.generated';
import { invalid, Refusal } from '../refusal';
import type { ItemList } from './commands';
import type { PageEvent } from './events';
import { blockInput, isLinkOrHeading, type LinkInput } from './link';
import { undated, type Identified } from './link-list';
import { parseNewSocialLink, parseSocialLinkChanges, type NewSocialLink, type SocialLinkChanges } from './social-link';
import type { ListName, Page } from './state';

const notFound = (list: ItemList) =>
  list === 'blocks'
    ? new Refusal('missing', 'block_not_found', msg.blockNotFound())
    : new Refusal('missing', 'link_not_found', msg.linkNotFound());

const itemsOf = (page: Page, list: ItemList): Identified[] =>
  list === 'links' ? page.blocks.items.filter(isLinkOrHeading) : page[list].items;

const has = (page: Page, list: ItemList, id: string) => itemsOf(page, list).some((item) => item.id === id);

const trashOf = (page: Page, list: 'links' | 'blocks') =>
  page.blocks.trash.filter(({ link }) => list === 'blocks' || isLinkOrHeading(link));

export function addBlock(page: Page, block: Block, beforeId?: string): PageEvent[] {
  if (!admits(page, 'blocks', block.id)) return [];
  if (block.kind === 'link') checkGroup(page, block.groupId);
  return [{ type: 'BlockAdded', block, ...placeAbove(page, beforeId) }];
}

/** Without an index, as when that block is gone, new blocks go last. */
export function placeAbove(page: Page, blockId?: string): { index?: number } {
  const index = page.blocks.items.findIndex(({ id }) => id === blockId);
  return index >= 0 ? { index } : {};
}

export function addSocialLink(page: Page, input: NewSocialLink): PageEvent[] {
  const link = parseNewSocialLink(input);
  return admits(page, 'socialLinks', link.id) ? [{ type: 'SocialLinkAdded', link }] : [];
}

export function updateBlock(page: Page, blockId: string, input: Record<string, unknown>): PageEvent[] {
  const changes = parseBlockChanges(find(page.blocks.items, blockId, 'blocks'), input);
  if (changes && 'groupId' in changes) checkGroup(page, changes.groupId);
  return changes ? [{ type: 'BlockUpdated', blockId, changes }] : [];
}

export function updateLink(page: Page, linkId: string, wanted: LinkInput): PageEvent[] {
  const { kind } = find(page.blocks.items.filter(isLinkOrHeading), linkId, 'links');
  return updateBlock(page, linkId, blockInput(kind, wanted));
}

export function updateSocialLink(page: Page, linkId: string, wanted: SocialLinkChanges): PageEvent[] {
  const link = find(page.socialLinks.items, linkId, 'socialLinks');
  const changes = changedFields(link, parseSocialLinkChanges(link, wanted));
  return changes ? [{ type: 'SocialLinkUpdated', linkId, changes }] : [];
}

export function remove(page: Page, list: ItemList, id: string): PageEvent[] {
  const isSocial = list === 'socialLinks';
  if (has(page, list, id))
    return [isSocial ? { type: 'SocialLinkRemoved', linkId: id } : { type: 'BlockRemoved', blockId: id }];
  if ((isSocial ? page.socialLinks.trash : trashOf(page, list)).some((entry) => entry.link.id === id)) return [];
  throw notFound(list);
}

export function restore(page: Page, list: ItemList, id: string): PageEvent[] {
  if (has(page, list, id)) return [];
  if (list === 'socialLinks') {
    const { link, index } = fromTrash(page.socialLinks.trash, id, list);
    return [{ type: 'SocialLinkRestored', link: undated(link), index }];
  }
  const { link, index, members: deleted = [] } = fromTrash(trashOf(page, list), id, list);
  const members = deleted.filter((member) => !has(page, 'blocks', member.id)).map(undated<Block>);
  const trashed = page.blocks.trash.map((entry) => entry.link);
  const deletedGroup = groupOf(page.blocks.items, link) ? undefined : groupOf(trashed, link);
  const block = withLimitsOf(deletedGroup, undated<Block>(link));
  return [{ type: 'BlockRestored', block, index, ...(members.length > 0 && { members }) }];
}

export function reorder(page: Page, list: ItemList, ids: string[]): PageEvent[] {
  const current = itemsOf(page, list).map((item) => item.id);
  const wanted = new Set(ids);
  if (wanted.size !== ids.length) throw invalid('order_invalid', msg.orderRepeats());
  if (wanted.size !== current.length || !current.every((id) => wanted.has(id))) {
    throw new Refusal('conflict', 'order_outdated', msg.orderOutdated({ list }));
  }
  if (isSame(current, ids)) return [];
  if (list === 'socialLinks') return [{ type: 'SocialLinksReordered', linkIds: ids }];
  // A block that the list leaves out keeps its place.
  const waiting = [...ids];
  const blockIds = page.blocks.items.map(({ id }) => (wanted.has(id) ? (waiting.shift() ?? id) : id));
  return [{ type: 'BlocksReordered', blockIds }];
}

export function arrange(page: Page, blockIds: string[], groupIds: Record<string, unknown> = {}): PageEvent[] {
  const reordering = reorder(page, 'blocks', blockIds);
  return [...Object.entries(groupIds).flatMap(([id, groupId]) => updateBlock(page, id, { groupId })), ...reordering];
}

export function sort(page: Page, linkIds: string[], basedOnVersion: number): PageEvent[] {
  if (page.version !== basedOnVersion) throw proposalOutdated();
  return reorder(page, 'links', linkIds);
}

export const proposalOutdated = () => new Refusal('conflict', 'proposal_outdated', msg.proposalOutdated());

/** The client picks the id, so a late retry can neither duplicate a block nor bring a removed one back. */
function admits(page: Page, list: ListName, id: string): boolean {
  if (has(page, list, id) || page.retiredIds.includes(id)) return false;
  // A click names only an id, so the two lists cannot share one.
  if (has(page, list === 'blocks' ? 'socialLinks' : 'blocks', id)) {
    throw new Refusal('conflict', 'id_taken', msg.idTaken());
  }
  return true;
}

function checkGroup(page: Page, groupId: string | null | undefined): void {
  if (typeof groupId === 'string' && !page.blocks.items.some(({ id, kind }) => id === groupId && kind === 'group'))
    throw new Refusal('missing', 'group_not_found', msg.groupNotFound());
}

function find<Item extends Identified>(items: Item[], id: string, list: ItemList): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw notFound(list);
  return item;
}

function fromTrash<Entry extends { link: Identified }>(trash: Entry[], id: string, list: ItemList): Entry {
  const entry = trash.find(({ link }) => link.id === id);
  if (!entry) throw notFound(list);
  return entry;
}
