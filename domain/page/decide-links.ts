import { changedFields, isSame } from '../changes';
import { LIMITS } from '../limits';
import { invalid, Refusal } from '../refusal';
import type { PageEvent } from './events';
import { parseLinkChanges, parseNewLink, type LinkChanges, type LinkInput, type NewLink } from './link';
import { undated, type LinkList } from './link-list';
import type { ListName, Page } from './page';
import { parseNewSocialLink, parseSocialLinkChanges, type NewSocialLink, type SocialLinkChanges } from './social-link';

const NOUNS: Record<ListName, string> = { links: 'links', socialLinks: 'social links' };

const linkNotFound = () => new Refusal('missing', 'link_not_found', 'Link not found');

const has = (page: Page, list: ListName, id: string) => page[list].items.some((item) => item.id === id);

export function addLink(page: Page, input: NewLink): PageEvent[] {
  const link = parseNewLink(input);
  return admits(page, 'links', link.id) ? [{ type: 'LinkAdded', link }] : [];
}

export function addSocialLink(page: Page, input: NewSocialLink): PageEvent[] {
  const link = parseNewSocialLink(input);
  return admits(page, 'socialLinks', link.id) ? [{ type: 'SocialLinkAdded', link }] : [];
}

export function updateLink(page: Page, linkId: string, wanted: LinkInput): PageEvent[] {
  const link = find(page.links, linkId);
  const changes = changedFields<LinkChanges>(link, parseLinkChanges(link, wanted));
  return changes ? [{ type: 'LinkUpdated', linkId, changes }] : [];
}

export function updateSocialLink(page: Page, linkId: string, wanted: SocialLinkChanges): PageEvent[] {
  const link = find(page.socialLinks, linkId);
  const changes = changedFields(link, parseSocialLinkChanges(link, wanted));
  return changes ? [{ type: 'SocialLinkUpdated', linkId, changes }] : [];
}

export function remove(page: Page, list: ListName, linkId: string): PageEvent[] {
  if (has(page, list, linkId)) return [{ type: list === 'links' ? 'LinkRemoved' : 'SocialLinkRemoved', linkId }];
  if (page[list].trash.some((entry) => entry.link.id === linkId)) return [];
  throw linkNotFound();
}

export function restore(page: Page, list: ListName, linkId: string): PageEvent[] {
  if (has(page, list, linkId)) return [];
  checkRoom(list, page[list].items.length + 1);
  return [
    list === 'links'
      ? { type: 'LinkRestored', ...fromTrash(page.links, linkId) }
      : { type: 'SocialLinkRestored', ...fromTrash(page.socialLinks, linkId) },
  ];
}

export function reorder(page: Page, list: ListName, linkIds: string[]): PageEvent[] {
  const current = page[list].items.map((item) => item.id);
  const wanted = new Set(linkIds);
  if (wanted.size !== linkIds.length) throw invalid('order_invalid', 'The new order names a link twice');
  if (wanted.size !== current.length || !current.every((id) => wanted.has(id))) {
    throw new Refusal(
      'conflict',
      'order_outdated',
      `The new order must name each of your ${NOUNS[list]} once. The list may have changed meanwhile.`,
    );
  }
  if (isSame(current, linkIds)) return [];
  return [{ type: list === 'links' ? 'LinksReordered' : 'SocialLinksReordered', linkIds }];
}

export function sort(page: Page, linkIds: string[], basedOnVersion: number): PageEvent[] {
  if (page.version !== basedOnVersion) throw proposalOutdated();
  return reorder(page, 'links', linkIds);
}

export const proposalOutdated = () =>
  new Refusal('conflict', 'proposal_outdated', 'The proposed order has just changed. Please look at it again.');

/** The client picks the id, so a late retry can neither duplicate a link nor bring a removed one back. */
function admits(page: Page, list: ListName, id: string): boolean {
  if (has(page, list, id) || page.retiredIds.includes(id)) return false;
  // A click names only an id, so the two lists cannot share one.
  if (has(page, list === 'links' ? 'socialLinks' : 'links', id)) {
    throw new Refusal('conflict', 'id_taken', 'Another link on your page already has that id');
  }
  checkRoom(list, page[list].items.length + 1);
  return true;
}

export function checkRoom(list: ListName, count: number): void {
  if (count > LIMITS[list]) {
    throw new Refusal('conflict', 'page_full', `A page can have at most ${LIMITS[list]} ${NOUNS[list]}`);
  }
}

function find<Item extends { id: string }>(list: LinkList<Item>, id: string): Item {
  const link = list.items.find((item) => item.id === id);
  if (!link) throw linkNotFound();
  return link;
}

function fromTrash<Item extends { id: string }>(list: LinkList<Item>, id: string) {
  const entry = list.trash.find(({ link }) => link.id === id);
  if (!entry) throw linkNotFound();
  return { link: undated(entry.link), index: entry.index };
}
