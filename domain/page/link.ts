import { parseNewBlock, type Block } from '../blocks/block';
import type { HeadingBlock } from '../blocks/kinds/heading';
import { ADDRESS_TYPES, type LinkBlock, type LinkDisplay } from '../blocks/kinds/link';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import type { Schedule } from './schedule';

// `/api/links` shows links and headings in one shape.

export const LINK_TYPES = [...ADDRESS_TYPES, 'heading'] as const;
export type LinkType = (typeof LINK_TYPES)[number];

export interface Link {
  id: string;
  title: string;
  /** Empty for a heading. */
  url: string;
  description: string;
  type: LinkType;
  isActive: boolean;
  isPinned: boolean;
  thumbnailId: string | null;
  icon: string;
  display: LinkDisplay;
  scheduling: Schedule | null;
}

export type LinkInput = Partial<Omit<Link, 'id' | 'scheduling'>> & { scheduling?: unknown };
type NewLink = Pick<Link, 'id' | 'title'> & LinkInput;
type LinkOrHeading = LinkBlock | HeadingBlock;

const NO_DESTINATION = { url: '', type: 'heading', thumbnailId: null, icon: '', display: 'button' } as const;

export const isLinkOrHeading = <Item extends Block>(block: Item): block is Item & LinkOrHeading =>
  block.kind === 'link' || block.kind === 'heading';

export function asLink(block: LinkOrHeading): Link {
  const { id, title, description, isActive, isPinned, scheduling } = block;
  const { url, type, thumbnailId, icon, display } = block.kind === 'link' ? block : NO_DESTINATION;
  return { id, title, url, description, type, isActive, isPinned, thumbnailId, icon, display, scheduling };
}

export const kindFor = ({ type }: LinkInput) => (type === 'heading' ? 'heading' : 'link');

/** The same input for a block of that kind. */
export function blockInput(kind: LinkOrHeading['kind'], input: LinkInput): Record<string, unknown> {
  if (input.type && kindFor(input) !== kind) {
    throw invalid('type_invalid', msg.linkTypeFixed());
  }
  if (kind === 'link') return { ...input };
  const { url, type, thumbnailId, icon, display = 'button', ...fields } = input;
  if (url || thumbnailId || icon || display !== 'button') throw invalid('heading_invalid', msg.headingInvalid());
  return fields;
}

export const newBlockFor = (link: NewLink) => ({ ...blockInput(kindFor(link), link), kind: kindFor(link) });

export const parseNewLink = (link: NewLink): Block => parseNewBlock(newBlockFor(link));
