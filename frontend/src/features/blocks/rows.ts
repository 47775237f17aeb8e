import type { Block } from '@domain/blocks/block';
import { membersOf, topLevel } from '@domain/blocks/nesting';
import type { PageCommand } from '@domain/page/commands';
import type { GroupPart } from '../links/sortable-list';

// The list shows each group as its own row, its links, and a foot that marks where it ends.

export interface Row<Item extends Block = Block> {
  id: string;
  /** For a foot, the group that it ends. */
  block: Item;
  part?: GroupPart;
}

/** A group that is being moved is just its own row. */
export function rowsOf<Item extends Block>(blocks: Item[], heldId?: string): Row<Item>[] {
  return topLevel(blocks).flatMap((block): Row<Item>[] => {
    const { id } = block;
    if (block.kind !== 'group') return [{ id, block }];
    if (id === heldId) return [{ id, block, part: 'head' }];
    const members = membersOf(blocks, block).map((link) => ({ id: link.id, block: link, part: 'member' as const }));
    return [{ id, block, part: 'head' }, ...members, { id: `${id}:foot`, block, part: 'foot' }];
  });
}

/** The group that a row lands in when it is dropped at `index`. */
export function groupAt(rows: Row[], held: Row, index: number): Block | undefined {
  const edge = rows
    .filter(({ id }) => id !== held.id)
    .slice(0, index)
    .findLast(({ part }) => part === 'head' || part === 'foot');
  return edge?.part === 'head' ? edge.block : undefined;
}

/** Only a link goes into a group. Anything else that is dropped there passes the whole group. */
export function moveTo(blocks: Block[], held: Row, index: number): Extract<PageCommand, { type: 'ArrangeBlocks' }> {
  const { block } = held;
  const rows = rowsOf(blocks, block.id);
  const others = rows.filter(({ id }) => id !== held.id);
  const group = groupAt(rows, held, index);
  const isGoingDown = index > rows.findIndex(({ id }) => id === held.id);
  const pastGroup = isGoingDown
    ? others.findLastIndex((row) => row.block === group) + 1
    : others.findIndex((row) => row.block === group);

  const ids = (part: Row[]) => part.filter((row) => row.part !== 'foot').map(({ id }) => id);
  const at = group && block.kind !== 'link' ? pastGroup : index;
  const moved = [block, ...membersOf(blocks, block)].map(({ id }) => id);
  const blockIds = [...ids(others.slice(0, at)), ...moved, ...ids(others.slice(at))];
  return {
    type: 'ArrangeBlocks',
    blockIds,
    ...(block.kind === 'link' && { groupIds: { [block.id]: group?.id ?? null } }),
  };
}
