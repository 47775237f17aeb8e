export type Dated<Item> = Item & { createdAt: string; updatedAt: string };

export interface LinkList<Item> {
  items: Dated<Item>[];
  /** The latest removals, which Undo can bring back. */
  trash: { link: Dated<Item>; index: number }[];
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
): LinkList<Item> {
  const createdAt = list.trash.find((entry) => entry.link.id === link.id)?.link.createdAt ?? time;
  return {
    items: [...list.items.slice(0, index), { ...link, createdAt, updatedAt: time }, ...list.items.slice(index)],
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

export function remove<Item extends Identified>(list: LinkList<Item>, id: string): LinkList<Item> {
  const index = list.items.findIndex((item) => item.id === id);
  const link = list.items[index];
  if (!link) return list;
  return {
    items: list.items.filter((item) => item !== link),
    trash: [...list.trash, { link, index }].slice(-TRASH_SIZE),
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

export function undated<Item>({ createdAt, updatedAt, ...link }: Dated<Item>) {
  return link;
}
