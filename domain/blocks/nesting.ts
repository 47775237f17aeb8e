import type { Block } from './block';
import type { GroupBlock } from './group';
import type { LinkBlock } from './link';

// A page's blocks are one flat list. A link shows inside the group that it names, wherever it stands in that list.

/** A link whose group is gone has none. */
export function groupOf<Item extends Block>(blocks: Item[], block: Block): Item | undefined {
  if (block.kind !== 'link' || block.groupId === null) return undefined;
  return blocks.find(({ id, kind }) => id === block.groupId && kind === 'group');
}

export const topLevel = <Item extends Block>(blocks: Item[]) => blocks.filter((block) => !groupOf(blocks, block));

export const membersOf = <Item extends Block>(blocks: Item[], group: Block) =>
  blocks.filter(
    (block): block is Item & LinkBlock => group.kind === 'group' && block.kind === 'link' && block.groupId === group.id,
  );

/** As a visitor meets them: each group is followed by its links. */
export const inPageOrder = <Item extends Block>(blocks: Item[]): Item[] =>
  topLevel(blocks).flatMap((block) => (block.kind === 'group' ? [block, ...membersOf(blocks, block)] : block));

export const hasTiles = ({ layout }: Pick<GroupBlock, 'layout'>) => layout === 'grid' || layout === 'carousel';
