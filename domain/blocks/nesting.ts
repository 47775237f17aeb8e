import type { Block } from './block';
import type { GroupBlock } from './kinds/group';
import type { LinkBlock } from './kinds/link';

// A page's blocks are one flat list. A link shows inside the group that it names, wherever it stands in that list.

/** A link whose group is gone has none. */
export function groupOf<Item extends Block>(blocks: Item[], block: Block): Item | undefined {
  if (block.kind !== 'link' || block.groupId === null) return undefined;
  return blocks.find(({ id, kind }) => id === block.groupId && kind === 'group');
}

/** The blocks outside any group, and each group's links by the group's id. */
export function nest<Item extends Block>(blocks: Item[]): { top: Item[]; members: Map<string | null, Item[]> } {
  const members = new Map<string | null, Item[]>();
  for (const { id, kind } of blocks) if (kind === 'group') members.set(id, []);
  const top: Item[] = [];
  for (const block of blocks) ((block.kind === 'link' && members.get(block.groupId)) || top).push(block);
  return { top, members };
}

export const topLevel = <Item extends Block>(blocks: Item[]) => nest(blocks).top;

export const membersOf = <Item extends Block>(blocks: Item[], group: Block) =>
  blocks.filter(
    (block): block is Item & LinkBlock => group.kind === 'group' && block.kind === 'link' && block.groupId === group.id,
  );

/** As a visitor meets them: each group is followed by its links. */
export function inPageOrder<Item extends Block>(blocks: Item[]): Item[] {
  const { top, members } = nest(blocks);
  return top.flatMap((block) => [block, ...(members.get(block.id) ?? [])]);
}

export const hasTiles = ({ layout }: Pick<GroupBlock, 'layout'>) => layout === 'grid' || layout === 'carousel';
