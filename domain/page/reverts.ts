import { isSame } from '../changes';
import { takeBack } from '../merge/merge-content';
import { type Dated, type Identified, type LinkList, mapTrash } from './link-list';
import type { ListName, PageContent, Revert } from './state';

/** For when someone has decided anew whether the page is up. */
export const leavingPublished = (reverts: Revert[]) => reverts.map((revert) => ({ ...revert, unpublishes: false }));

/** The others, once one has happened. Those of later drafts must not bring its changes back. */
export function afterReverting(reverts: Revert[], done: Revert): Revert[] {
  return reverts.flatMap((revert) => {
    if (revert.publishedIn <= done.publishedIn) return revert === done ? [] : revert;
    return {
      ...revert,
      before: takeBack(done, revert.before).value,
      after: takeBack(done, revert.after).value,
      unpublishes: revert.unpublishes || done.unpublishes,
    };
  });
}

/** A deleted item must not bring the draft's changes back with it if it is restored. */
export function withTrashReverted<Item extends Identified>(list: LinkList<Item>, name: ListName, revert: Revert) {
  const reverted = (item: Dated<Item>): Dated<Item> => {
    const [was, became] = [revert.before, revert.after].map((content) =>
      content[name].find(({ id }) => id === item.id),
    );
    if (!was || !became || isSame(was, became)) return item;
    const only = (one: Identified): PageContent => ({ ...revert.after, blocks: [], socialLinks: [], [name]: [one] });
    const [merged] = takeBack({ before: only(was), after: only(became) }, only(item)).value[name];
    return merged as Identified as Dated<Item>;
  };
  return { ...list, trash: mapTrash(list, reverted) };
}
