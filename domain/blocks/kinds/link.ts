import { flag, invalidField, oneOf, text } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { addressKey, parseAddress, schemeOf } from '@domain/page/address';
import { PLAYER_NAMES, playerFor } from '@domain/page/players';
import { invalid } from '@domain/refusal';
import { countCharacters } from '@domain/text';
import { type Gate, GATE_HELP, parseGate } from '../gate';
import type { BlockBase, Kind } from '../kind';
import { optionalUpload, parseDescription, parseTitle, shape, textOf, type Shape } from '../rules';

export const ADDRESS_TYPES = ['website', 'social', 'email', 'phone', 'custom'] as const;
export type AddressType = (typeof ADDRESS_TYPES)[number];

export const LINK_DISPLAYS = ['button', 'tile', 'featured', 'player'] as const;
export type LinkDisplay = (typeof LINK_DISPLAYS)[number];

export interface LinkBlock extends BlockBase<'link'> {
  title: string;
  url: string;
  description: string;
  type: AddressType;
  /** Auto-sort leaves it where it is. */
  isPinned: boolean;
  thumbnailId: string | null;
  /** An emoji, shown when there is no thumbnail. */
  icon: string;
  /** Its service's logo, shown when there is neither. */
  showLogo: boolean;
  display: LinkDisplay;
  /** The shape of a featured link's cover. */
  shape: Shape;
  price: string;
  groupId: string | null;
  gate: Gate | null;
}

export const MAX_PRICE_LENGTH = 24;

export const LINK: Kind<LinkBlock> = {
  noun: msg.nounLink,
  rank: 10,
  help:
    `title and url are required. display is ${LINK_DISPLAYS.join(', ')}; tiles sit two in a row; shape, of a featured cover, is wide or square. ` +
    `price is free text. groupId puts it in a group. ${GATE_HELP}`,
  defaults: {
    title: '',
    url: '',
    description: '',
    type: 'website',
    isPinned: false,
    thumbnailId: null,
    icon: '',
    showLogo: true,
    display: 'button',
    shape: 'wide',
    price: '',
    groupId: null,
    gate: null,
  },
  rules: {
    title: parseTitle,
    url: (value, name) => parseAddress(text(value, name)),
    description: parseDescription,
    type: oneOf(ADDRESS_TYPES),
    isPinned: flag,
    thumbnailId: optionalUpload,
    icon: (value, name) => parseIcon(text(value, name)),
    showLogo: flag,
    display: oneOf(LINK_DISPLAYS),
    shape,
    price: textOf('price', msg.labelPrice(), MAX_PRICE_LENGTH),
    gate: parseGate,
    groupId(value, name) {
      if (value !== null && typeof value !== 'string') throw invalidField(msg.mustBeGroupId({ name }));
      return value;
    },
  },
  uploads: { thumbnailId: 'picture' },
  settle(link, input) {
    const lacksPlayer = link.display === 'player' && !playerFor(link.url);
    if (lacksPlayer && input.display) {
      throw invalid('player_unsupported', msg.playerUnsupported({ players: PLAYER_NAMES }));
    }
    if (link.gate?.type === 'code' && givesAddressAway(link)) throw invalid('title_invalid', msg.titleHoldsAddress());
    return { ...link, type: typeFor(link.url, link.type), display: lacksPlayer ? 'button' : link.display };
  },
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title, url }) => [{ id, title, url }],
};

/** A pasted link is named by its address, until it gets a better title. */
export function givesAddressAway({
  url,
  title,
  description = '',
}: {
  url: string;
  title: string;
  description?: string;
}): boolean {
  const start = /^[^/?]*.{0,4}/.exec(addressKey(url).replace(/^(mailto|tel|sms):/, ''))?.[0] ?? url;
  return `${title} ${description}`.toLowerCase().includes(start.toLowerCase());
}

function parseIcon(input: string): string {
  const icon = input.trim();
  const isEmoji =
    icon.length <= 20 &&
    countCharacters(icon) === 1 &&
    /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(icon);
  if (icon && !isEmoji) throw invalid('icon_invalid', msg.iconInvalid());
  return icon;
}

/** The address alone decides whether a link is for mail or phone. */
function typeFor(url: string, wanted: AddressType): AddressType {
  const scheme = schemeOf(url);
  if (scheme === 'mailto') return 'email';
  if (scheme === 'tel' || scheme === 'sms') return 'phone';
  return wanted === 'email' || wanted === 'phone' ? 'website' : wanted;
}
