export type Dated<Item> = Item & { createdAt: string; updatedAt: string };

export interface LinkList<Item> {
  items: Dated<Item>[];
  /** The latest removals, which Undo can bring back. A group's links go with it, as its `members`. */
  trash: { link: Dated<Item>; index: number; members?: Dated<Item>[] }[];
}

const TRASH_SIZE = 20;

export interface Identified {
  id: string;
}

export function insert<Item extends Identified>(
  list: LinkList<Item>,
  link: Item,
  index: number,
  time: string,
  members: Item[] = [],
): LinkList<Item> {
  const deleted = list.trash.flatMap((entry) => [entry.link, ...(entry.members ?? [])]);
  const added = [link, ...members].map((item) => ({
    ...item,
    createdAt: deleted.find(({ id }) => id === item.id)?.createdAt ?? time,
    updatedAt: time,
  }));
  return {
    items: [...list.items.slice(0, index), ...added, ...list.items.slice(index)],
    trash: list.trash.filter((entry) => entry.link.id !== link.id),
  };
}

export function update<Item extends Identified>(
  list: LinkList<Item>,
  id: string,
  changes: Partial<Item>,
  time: string,
) {
  const items = list.items.map((item) => (item.id === id ? { ...item, ...changes, updatedAt: time } : item));
  return { ...list, items };
}

export function remove<Item extends Identified>(
  list: LinkList<Item>,
  id: string,
  members: Dated<Item>[] = [],
): LinkList<Item> {
  const items = list.items.filter((item) => !members.includes(item));
  const index = items.findIndex((item) => item.id === id);
  const link = items[index];
  if (!link) return list;
  // Only one group is kept with its links, or the trash could hold twenty pages' worth.
  const earlier = members.length > 0 ? list.trash.filter((entry) => !entry.members) : list.trash;
  return {
    items: items.filter((item) => item !== link),
    trash: [...earlier, { link, index, ...(members.length > 0 && { members }) }].slice(-TRASH_SIZE),
  };
}

export function reorder<Item extends Identified>(list: LinkList<Item>, ids: string[]): LinkList<Item> {
  return { ...list, items: inOrder(list.items, ids) };
}

function inOrder<Item extends Identified>(items: Item[], ids: string[]): Item[] {
  const ranks = new Map(ids.map((id, rank) => [id, rank]));
  const rankOf = (item: Item) => ranks.get(item.id) ?? ids.length;
  return [...items].sort((a, b) => rankOf(a) - rankOf(b));
}

export function append<Item>(list: LinkList<Item>, links: Item[], time: string): LinkList<Item> {
  return { ...list, items: [...list.items, ...links.map((link) => ({ ...link, createdAt: time, updatedAt: time }))] };
}

export function undated<Item>({ createdAt, updatedAt, ...link }: Dated<Item>): Item {
  return link as Item;
}
