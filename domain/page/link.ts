import { ifGiven } from '../changes';
import { parseText } from '../text';
import { parseAddress, schemeOf } from './address';

export const LINK_TYPES = ['website', 'social', 'email', 'phone', 'custom'] as const;
export type LinkType = (typeof LINK_TYPES)[number];

export interface Link {
  id: string;
  title: string;
  url: string;
  description: string;
  type: LinkType;
  isActive: boolean;
  /** Auto-sort leaves it where it is. */
  isPinned: boolean;
  thumbnailId: string | null;
}

export type LinkChanges = Partial<Omit<Link, 'id'>>;
export type NewLink = Pick<Link, 'id' | 'title' | 'url'> & LinkChanges;

export const LINK_ID = /^[\w-]{1,64}$/;
export const MAX_TITLE_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 200;

export const parseTitle = (input: string) =>
  parseText(input, { label: 'Title', code: 'title', max: MAX_TITLE_LENGTH, required: true });

export const parseDescription = (input: string) =>
  parseText(input, { label: 'Description', code: 'description', max: MAX_DESCRIPTION_LENGTH });

export function parseNewLink(input: NewLink): Link {
  const title = parseTitle(input.title);
  const url = parseAddress(input.url);
  return {
    id: input.id,
    title,
    url,
    description: parseDescription(input.description ?? ''),
    type: typeFor(url, input.type ?? 'website'),
    isActive: input.isActive ?? true,
    isPinned: input.isPinned ?? false,
    thumbnailId: input.thumbnailId ?? null,
  };
}

export function parseLinkChanges(link: Link, changes: LinkChanges): LinkChanges {
  const title = ifGiven(changes.title, parseTitle);
  const url = ifGiven(changes.url, parseAddress);
  return {
    title,
    url,
    description: ifGiven(changes.description, parseDescription),
    type: typeFor(url ?? link.url, changes.type ?? link.type),
    isActive: changes.isActive,
    isPinned: changes.isPinned,
    thumbnailId: changes.thumbnailId,
  };
}

/** The address alone decides whether a link is for mail or phone. */
function typeFor(url: string, wanted: LinkType): LinkType {
  const scheme = schemeOf(url);
  if (scheme === 'mailto') return 'email';
  if (scheme === 'tel' || scheme === 'sms') return 'phone';
  return wanted === 'email' || wanted === 'phone' ? 'website' : wanted;
}
