import { type Block, nameOf } from '../blocks/block';
import { blockIdOf } from '../blocks/parts';
import { type Message, word } from '../messages/message';
import { msg } from '../messages/rule.generated';
import type { Item } from './targets';

/** What is called by Linkfold's words, and not the creator's. Events and read models hold these in English. */
const BUILT_IN: Partial<Record<string, Message[]>> = {
  footer: [msg.nameFooter(), msg.nameLegalNotice(), msg.namePrivacy()],
  group: [msg.nameGroup()],
  dates: [msg.nameDates()],
  text: [msg.nameText()],
  social: [msg.nameWebsite(), msg.nameEmail(), msg.namePhone()],
};

/** A name as a person reads it. A string is the creator's own text, or a brand. */
function shownName(kind: string, name: string): Message | string {
  return BUILT_IN[kind]?.find((each) => word(each, 'en') === name) ?? name;
}

const hasOwnTitle = (item: Item) => 'title' in item && Boolean(item.title);

/** `nameOf`, for a person to read. */
export const labelOf = (block: Block) => (hasOwnTitle(block) ? nameOf(block) : shownName(block.kind, nameOf(block)));

/** A platform's `label`, for a person to read. */
export const platformName = (label: string) => shownName('social', label);

/** A target's `title`, for a person to read. `items` are the page's blocks and social links. */
export function targetName(items: Item[], targetId: string, title: string): Message | string {
  const itemId = blockIdOf(targetId);
  const item = items.find(({ id }) => id === itemId);
  return !item || hasOwnTitle(item) ? title : shownName('kind' in item ? item.kind : 'social', title);
}
