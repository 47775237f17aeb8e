import { isSame } from '../changes';
import { jsonBytes } from '../limits';

export type Dated<Item> = Item & { createdAt: string; updatedAt: string };

export interface LinkList<Item> {
  items: Dated<Item>[];
  /** The latest removals, which Undo can bring back. A group's links go with it, as its `members`. */
  trash: { link: Dated<Item>; index: number; members?: Dated<Item>[] }[];
}

const TRASH_SIZE = 20;
/** More than the fullest page takes. Twenty groups could otherwise hold twenty pages' worth. */
const TRASH_BYTES = 1024 * 1024;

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
  return {
    items: items.filter((item) => item !== link),
    trash: newest([...list.trash, { link, index, ...(members.length > 0 && { members }) }]),
  };
}

function newest<Entry>(trash: Entry[]): Entry[] {
  const latest = trash.slice(-TRASH_SIZE);
  let bytes = 0;
  const tooOld = latest.findLastIndex((entry) => (bytes += jsonBytes(entry)) > TRASH_BYTES);
  return latest.slice(tooOld + 1);
}

export const mapTrash = <Item>({ trash }: LinkList<Item>, map: (item: Dated<Item>) => Dated<Item>) =>
  trash.map(({ link, index, members }) => ({ link: map(link), index, ...(members && { members: members.map(map) }) }));

export function reorder<Item extends Identified>(list: LinkList<Item>, ids: string[]): LinkList<Item> {
  return { ...list, items: inOrder(list.items, ids) };
}

export function inOrder<Item extends Identified>(items: Item[], ids: string[]): Item[] {
  const ranks = new Map(ids.map((id, rank) => [id, rank]));
  const rankOf = (item: Item) => ranks.get(item.id) ?? ids.length;
  return [...items].sort((a, b) => rankOf(a) - rankOf(b));
}

/** Whether the items that are in both lists have changed places. */
export function hasNewOrder(before: Identified[], after: Identified[]): boolean {
  const ranks = new Map(before.map(({ id }, rank) => [id, rank]));
  const order = after.flatMap(({ id }) => ranks.get(id) ?? []);
  return order.some((rank, index) => rank < (order[index - 1] ?? 0));
}

/** `wanted`, with the present object for each item that has not changed, as caches go by identity. */
export function reusing<Item extends Identified>(present: Item[], wanted: Item[]): Item[] {
  const byId = new Map(present.map((item) => [item.id, item]));
  return wanted.map((item) => {
    const was = byId.get(item.id);
    return was && isSame(was, item) ? was : item;
  });
}

export function addAll<Item>(list: LinkList<Item>, links: Item[], time: string, index = Infinity): LinkList<Item> {
  const added = links.map((link) => ({ ...link, createdAt: time, updatedAt: time }));
  return { ...list, items: list.items.toSpliced(index, 0, ...added) };
}

export function undated<Item>({ createdAt, updatedAt, ...link }: Dated<Item>): Item {
  return link as Item;
}
