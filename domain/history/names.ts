import type { ProfileField } from '../api/import';
import { KIND_NAMES } from '../blocks/block';
import { KINDS } from '../blocks/kinds.generated';
import { ORDER, type Path } from '../merge/merge';
import { msg } from '../messages/history.generated';
import type { Message } from '../messages/message';
import { EACH_PAGE_FIELD } from '../page/page-fields';
import type { ImportedContent, ListName } from '../page/state';
import { quoted } from '../text';

// What History, conflicts and imports call the parts of a page.

/** A field of a block. One that the catalogue lacks is named by the words of its own name. */
export function nameOfField(name: string): Message {
  const words = name.replace(/Id$/, '').replace(/Url$/, 'Link').replace(/[A-Z]/g, ' $&').toLowerCase();
  return msg.blockField({ name, words });
}

/** The background's several settings share one name. */
export const nameOfSetting = (name: string) => msg.themeSetting({ name: name.replace(/^(background).*/, '$1') });

export const PROFILE_FIELD_NAMES = {
  ...Object.fromEntries(EACH_PAGE_FIELD.map(([field, { name }]) => [field, name])),
  displayName: msg.profileName(),
  pictureId: msg.profilePicture(),
  theme: msg.profileDesign(),
} as Record<ProfileField, Message>;

/** Like "the bio", or "the status of “Berlin, 2025-06-01” in “Tour”". */
export function describePath(path: Path, startsSentence = false): Message {
  const [innermost, ...outer] = path.flatMap(({ title }) => (title === undefined ? [] : quoted(title))).reverse();
  const item = innermost && outer.reduce((inner, parent) => msg.itemIn({ item: inner, parent }), innermost);
  const { key = '', title } = path.at(-1) ?? {};
  if (item && title !== undefined) return item;
  const parent = path.at(-2)?.key;
  const order = key === ORDER ? msg.orderOf({ list: parent ?? '' }) : undefined;
  if (item) return msg.fieldOfItem({ startsSentence, field: order ?? nameOfField(key), item });
  const field = order ?? (parent ? nameOfSetting(key) : PROFILE_FIELD_NAMES[key as ProfileField]);
  return msg.field({ startsSentence, field });
}

/** Like "3 links" and "the bio". */
export function importedParts(fields: string[], { blocks, socialLinks }: Pick<ImportedContent, ListName>): Message[] {
  const kinds = KIND_NAMES.flatMap((name) => {
    const count = blocks.filter(({ kind }) => kind === name).length;
    return count > 0 ? msg.blockCount({ count, kind: KINDS[name].noun({ count }) }) : [];
  });
  const icons = socialLinks.length > 0 ? [msg.socialIconCount({ count: socialLinks.length })] : [];
  return [...kinds, ...icons, ...fields.map((key) => describePath([{ key }]))];
}

/** One item for each name. */
export const distinctBy = <Item>(items: Item[], nameOf: (item: Item) => Message) => [
  ...new Map(items.map((item) => [JSON.stringify(nameOf(item)), item])).values(),
];
