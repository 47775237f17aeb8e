import { changedFields, ifGiven } from '../changes';
import { invalid } from '../refusal';
import { countCharacters, parseText } from '../text';
import { parseAddress, schemeOf } from './address';
import { PLAYER_NAMES, playerFor } from './players';
import { parseSchedule, type Schedule } from './schedule';

export const LINK_TYPES = ['website', 'social', 'email', 'phone', 'custom', 'heading'] as const;
export type LinkType = (typeof LINK_TYPES)[number];

export const LINK_DISPLAYS = ['button', 'featured', 'player'] as const;
export type LinkDisplay = (typeof LINK_DISPLAYS)[number];

export interface Link {
  id: string;
  title: string;
  /** Empty for a heading. */
  url: string;
  description: string;
  type: LinkType;
  isActive: boolean;
  /** Auto-sort leaves it where it is. */
  isPinned: boolean;
  thumbnailId: string | null;
  /** An emoji, shown when there is no thumbnail. */
  icon: string;
  display: LinkDisplay;
  scheduling: Schedule | null;
}

export type LinkChanges = Partial<Omit<Link, 'id'>>;
export type LinkInput = Omit<LinkChanges, 'scheduling'> & { scheduling?: unknown };
export type NewLink = Pick<Link, 'id' | 'title'> & LinkInput;

export const LINK_ID = /^[\w-]{1,64}$/;
export const MAX_TITLE_LENGTH = 100;
export const MAX_DESCRIPTION_LENGTH = 200;

export const parseTitle = (input: string) =>
  parseText(input, { label: 'Title', code: 'title', max: MAX_TITLE_LENGTH, required: true });

export const parseDescription = (input: string) =>
  parseText(input, { label: 'Description', code: 'description', max: MAX_DESCRIPTION_LENGTH });

export function parseIcon(input: string): string {
  const icon = input.trim();
  const isEmoji =
    icon.length <= 20 &&
    countCharacters(icon) === 1 &&
    /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(icon);
  if (icon && !isEmoji) throw invalid('icon_invalid', 'The icon must be one emoji');
  return icon;
}

export const isHeading = ({ type }: { type?: LinkType }) => type === 'heading';

export function parseNewLink({ id, title, url = '', type = 'website', ...options }: NewLink): Link {
  const blank: Link = {
    id,
    title: '',
    url: '',
    description: '',
    type,
    isActive: true,
    isPinned: false,
    thumbnailId: null,
    icon: '',
    display: 'button',
    scheduling: null,
  };
  return { ...blank, ...changedFields<LinkChanges>(blank, parseLinkChanges(blank, { ...options, title, url })) };
}

export function parseLinkChanges(link: Link, changes: LinkInput): LinkChanges {
  if (changes.type && isHeading(changes) !== isHeading(link)) {
    throw invalid('type_invalid', 'A link cannot become a heading, nor a heading a link');
  }
  return {
    title: ifGiven(changes.title, parseTitle),
    ...(isHeading(link) ? refuseDestination(changes) : parseDestination(link, changes)),
    description: ifGiven(changes.description, parseDescription),
    isActive: changes.isActive,
    isPinned: changes.isPinned,
    scheduling: ifGiven(changes.scheduling, parseSchedule),
  };
}

function refuseDestination({ url, thumbnailId, icon, display = 'button' }: LinkInput): undefined {
  if (url || thumbnailId || icon || display !== 'button')
    throw invalid('heading_invalid', 'A heading has no address, picture or player');
}

function parseDestination(link: Link, changes: LinkInput): LinkChanges {
  // A stored address stays valid, whatever the rules for new ones have become.
  const url = link.url && changes.url === link.url ? link.url : (ifGiven(changes.url, parseAddress) ?? link.url);
  const display = changes.display ?? link.display;
  const lacksPlayer = display === 'player' && !playerFor(url);
  if (lacksPlayer && changes.display) {
    throw invalid('player_unsupported', `That address has no player. There are players for ${PLAYER_NAMES}.`);
  }
  return {
    url,
    type: typeFor(url, changes.type ?? link.type),
    thumbnailId: changes.thumbnailId,
    icon: ifGiven(changes.icon, parseIcon),
    display: lacksPlayer ? 'button' : display,
  };
}

/** The address alone decides whether a link is for mail or phone. */
function typeFor(url: string, wanted: LinkType): LinkType {
  const scheme = schemeOf(url);
  if (scheme === 'mailto') return 'email';
  if (scheme === 'tel' || scheme === 'sms') return 'phone';
  return wanted === 'email' || wanted === 'phone' ? 'website' : wanted;
}
