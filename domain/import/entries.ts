import { PICTURE_NOT_COPIED } from '../api/import';
import { KINDS, parseNewBlock, type Block } from '../blocks/block';
import { MAX_PRICE_LENGTH } from '../blocks/kinds/link';
import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH } from '../blocks/rules';
import { parseAddress } from '../page/address';
import { kindFor, parseNewLink } from '../page/link';
import { platformAt, platformOf } from '../page/platforms';
import { capitalized, shorten, tidy } from '../text';
import { excerpt, type IncomingBlock, type IncomingLink, type PictureSource } from './incoming';

export interface EntryOptions {
  newId: () => string;
  /** The id that a picture or a file has among the page's uploads. Null if it could not be had. */
  pictureId: (source: PictureSource) => string | null;
}

export function fit(text: string, max: number, label: string, remarks: string[]): string {
  const short = shorten(text, max);
  if (short !== text) remarks.push(`${label} shortened to ${max} characters`);
  return short;
}

export function picture(
  source: PictureSource | undefined,
  { pictureId }: EntryOptions,
  remarks: string[],
): string | null {
  const id = source ? pictureId(source) : null;
  if (source && id === null) remarks.push(PICTURE_NOT_COPIED);
  return id;
}

/** Names an entry in a note. */
export function labelOf(entry: IncomingLink | IncomingBlock): string {
  if (!('kind' in entry)) return excerpt(entry.title, entry.url);
  const { title, text, alt } = entry.fields;
  return excerpt(
    capitalized(KINDS[entry.kind].noun),
    [title, text, alt].find((value) => typeof value === 'string'),
  );
}

export function toBlock(entry: IncomingLink | IncomingBlock, options: EntryOptions, remarks: string[]): Block {
  if (entry.remark) remarks.push(entry.remark);
  if (!('kind' in entry)) return toLink(entry, options, remarks);
  const { kind, fields, uploads = {} } = entry;
  const ids = Object.entries(uploads).map(([name, source]) => [name, picture(source, options, remarks)] as const);
  const title =
    typeof fields.title === 'string' ? fit(tidy(fields.title), MAX_TITLE_LENGTH, 'Title', remarks) : fields.title;
  return parseNewBlock({ ...fields, ...Object.fromEntries(ids), title, id: options.newId(), kind });
}

function toLink(
  { thumbnail, remark, group, price, ...link }: IncomingLink,
  options: EntryOptions,
  remarks: string[],
): Block {
  const title = tidy(link.title ?? '') || (kindFor(link) === 'link' ? titleFor(parseAddress(link.url ?? '')) : '');
  return parseNewLink({
    ...link,
    id: options.newId(),
    title: fit(title, MAX_TITLE_LENGTH, 'Title', remarks),
    description: fit(tidy(link.description ?? ''), MAX_DESCRIPTION_LENGTH, 'Description', remarks),
    thumbnailId: picture(thumbnail, options, remarks),
    ...(price && { price: fit(tidy(price), MAX_PRICE_LENGTH, 'Price', remarks) }),
  });
}

/** For an address that came without a title. */
export function titleFor(url: string): string {
  const platform = platformAt(url);
  return platform
    ? platformOf(platform).label
    : shorten(url.replace(/^\w+:(\/\/)?(www\.)?|\/?([?#].*)?$/gi, '') || url, MAX_TITLE_LENGTH);
}
