import { type Block, nounOf, parseNewBlock } from '../blocks/block';
import { MAX_PRICE_LENGTH } from '../blocks/kinds/link';
import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH } from '../blocks/rules';
import { msg } from '../messages/import.generated';
import type { Message } from '../messages/message';
import { msg as ruleMsg } from '../messages/rule.generated';
import { parseAddress } from '../page/address';
import { kindFor, parseNewLink } from '../page/link';
import { platformAt, platformOf } from '../page/platforms';
import { shorten, tidy } from '../text';
import { type IncomingBlock, type IncomingLink, type PictureSource } from './incoming';
import { excerpt, type Phrase } from './notes';

export interface EntryOptions {
  newId: () => string;
  /** The id that a picture or a file has among the page's uploads. Null if it could not be had. */
  pictureId: (source: PictureSource) => string | null;
}

export function fit(text: string, max: number, label: Message, remarks: Message[]): string {
  const short = shorten(text, max);
  if (short !== text) remarks.push(msg.shortened({ label, max }));
  return short;
}

export function picture(
  source: PictureSource | undefined,
  { pictureId }: EntryOptions,
  remarks: Message[],
): string | null {
  const id = source ? pictureId(source) : null;
  if (source && id === null) remarks.push(ruleMsg.pictureNotCopied());
  return id;
}

/** Names an entry in a note. */
export function labelOf(entry: IncomingLink | IncomingBlock): Phrase {
  if (!('kind' in entry)) return excerpt(entry.title, entry.url);
  const { title, text, alt } = entry.fields;
  const name = excerpt([title, text, alt].find((value) => typeof value === 'string'));
  return typeof name === 'string' ? msg.blockEntry({ kind: nounOf(entry), text: name }) : nounOf(entry);
}

export function toBlock(entry: IncomingLink | IncomingBlock, options: EntryOptions, remarks: Message[]): Block {
  if (entry.remark) remarks.push(entry.remark);
  if (!('kind' in entry)) return toLink(entry, options, remarks);
  const { kind, fields, uploads = {} } = entry;
  const ids = Object.entries(uploads).map(([name, source]) => [name, picture(source, options, remarks)] as const);
  const title =
    typeof fields.title === 'string'
      ? fit(tidy(fields.title), MAX_TITLE_LENGTH, ruleMsg.labelTitle(), remarks)
      : fields.title;
  return parseNewBlock({ ...fields, ...Object.fromEntries(ids), title, id: options.newId(), kind });
}

function toLink(
  { thumbnail, remark, group, price, ...link }: IncomingLink,
  options: EntryOptions,
  remarks: Message[],
): Block {
  const title = tidy(link.title ?? '') || (kindFor(link) === 'link' ? titleFor(parseAddress(link.url ?? '')) : '');
  return parseNewLink({
    ...link,
    id: options.newId(),
    title: fit(title, MAX_TITLE_LENGTH, ruleMsg.labelTitle(), remarks),
    description: fit(tidy(link.description ?? ''), MAX_DESCRIPTION_LENGTH, ruleMsg.labelDescription(), remarks),
    thumbnailId: picture(thumbnail, options, remarks),
    ...(price && { price: fit(tidy(price), MAX_PRICE_LENGTH, ruleMsg.labelPrice(), remarks) }),
  });
}

/** For an address that came without a title. */
export function titleFor(url: string): string {
  const platform = platformAt(url);
  return platform
    ? platformOf(platform).label
    : shorten(url.replace(/^\w+:(\/\/)?(www\.)?|\/?([?#].*)?$/gi, '') || url, MAX_TITLE_LENGTH);
}
