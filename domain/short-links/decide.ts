import { changedFields, givenFields } from '../changes';
import { parseFields, text } from '../fields';
import { formatBytes, jsonBytes, LIMITS } from '../limits';
import { msg } from '../messages/links.generated';
import type { ShortLinkCommand } from '../page/commands';
import type { PageEvent } from '../page/events';
import { parseMoment } from '../page/schedule';
import type { Page } from '../page/state';
import { Refusal } from '../refusal';
import {
  parseSlug,
  SHORT_LINK_DEFAULTS,
  SHORT_LINK_RULES,
  type ShortLink,
  type ShortLinkFields,
  slugKey,
} from './short-link';

export const shortLinkNotFound = () => new Refusal('missing', 'short_link_not_found', msg.shortLinkNotFound());

/** Short links are no part of a page's content, so no draft, Undo or restore can repoint what is in print. */
export function decideShortLinks(page: Page, command: ShortLinkCommand): PageEvent[] {
  if (command.type === 'AddShortLinks') return add(page, command.links);
  const link = page.shortLinks.find(({ id }) => id === command.linkId);
  if (command.type === 'RemoveShortLink') return link ? [{ type: 'ShortLinkRemoved', linkId: link.id }] : [];
  if (!link) throw shortLinkNotFound();
  const changes = changedFields<ShortLinkFields>(link, parseShortLinkFields(command.changes, page));
  if (!changes) return [];
  checkRoom(page.shortLinks.map((each) => (each === link ? { ...link, ...changes } : each)));
  return [{ type: 'ShortLinkUpdated', linkId: link.id, changes }];
}

function add(page: Page, wanted: Extract<ShortLinkCommand, { type: 'AddShortLinks' }>['links']): PageEvent[] {
  const ids = new Set(page.shortLinks.map(({ id }) => id));
  const taken = new Set(page.shortLinks.map(({ slug }) => slugKey(slug)));
  const links = wanted
    .filter(({ id }) => !ids.has(id))
    .map(({ id, slug: typed, ...fields }): ShortLink => {
      const slug = parseSlug(typed);
      if (taken.has(slugKey(slug))) throw new Refusal('conflict', 'slug_taken', msg.slugTaken({ slug }));
      taken.add(slugKey(slug));
      return { id, slug, ...SHORT_LINK_DEFAULTS, ...parseShortLinkFields({ url: '', ...fields }, page) };
    });
  if (links.length === 0) return [];
  checkRoom([...page.shortLinks, ...links]);
  return [{ type: 'ShortLinksAdded', links }];
}

export function parseShortLinkFields(
  { expiresAt, ...input }: Record<string, unknown>,
  { timeZone }: Page,
): Partial<ShortLinkFields> {
  const fields = parseFields(givenFields(input), SHORT_LINK_RULES);
  if (expiresAt === undefined) return fields;
  const moment = expiresAt === null ? null : new Date(parseMoment(text(expiresAt, 'expiresAt'), 'expiresAt', timeZone));
  return { ...fields, expiresAt: moment?.toISOString() ?? null };
}

function checkRoom(links: ShortLink[]): void {
  const { shortLinks: max, shortLinkBytes } = LIMITS;
  if (links.length > max || jsonBytes(links) > shortLinkBytes)
    throw new Refusal(
      'conflict',
      'too_many_short_links',
      msg.tooManyShortLinks({ max, size: formatBytes(shortLinkBytes) }),
    );
}
