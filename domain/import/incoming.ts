import type { ImportFormat } from '../api/import';
import type { KindName } from '../blocks/block';
import { LIMITS } from '../limits';
import { msg } from '../messages/import.generated';
import type { Message } from '../messages/message';
import type { LinkInput } from '../page/link';
import type { PageFieldName, PageFields } from '../page/page-fields';
import { invalid } from '../refusal';
import type { Note } from './notes';

/** An address to fetch, or the bytes themselves. */
export type PictureSource = string | Uint8Array;

/** What a file says, before any rule is applied. */
export interface Incoming {
  format: ImportFormat;
  profile: Partial<PageFields> & {
    picture?: PictureSource;
    /** For the fields that hold one. */
    pictures?: Partial<Record<PageFieldName, PictureSource>>;
    theme?: { id: string; customSettings: Record<string, unknown>; background?: PictureSource };
  };
  links: (IncomingLink | IncomingBlock)[];
  socialLinks: IncomingSocialLink[];
  /** What the format's reader could make nothing of. */
  skipped: Note[];
  /** About the file as a whole. */
  remarks?: Note[];
}

export interface IncomingLink extends Omit<LinkInput, 'thumbnailId'> {
  thumbnail?: PictureSource;
  price?: string;
  /** Something that the creator should know of how it was taken. */
  remark?: Message;
  /** The `key` of an earlier group. */
  group?: string;
}

/** Any kind of block, with the fields that `POST /api/blocks` takes. */
export interface IncomingBlock extends Pick<IncomingLink, 'remark' | 'group'> {
  kind: KindName;
  fields: Record<string, unknown>;
  /** By the name of the field that holds each. */
  uploads?: Record<string, PictureSource | undefined>;
  /** What the file calls a group. */
  key?: string;
}

export interface IncomingSocialLink {
  /** As the file names it. */
  platform: string;
  url: string;
  isActive?: boolean;
}

export const nothingIncoming = (format: ImportFormat): Incoming => ({
  format,
  profile: {},
  links: [],
  socialLinks: [],
  skipped: [],
});

export const unreadable = (reason: Message) => invalid('import_unreadable', reason);

/** Ten times what a page holds. It bounds the work, and the list of what was skipped. */
const MAX_ENTRIES = 10 * LIMITS.links;

export function checkEntryCount(count: number): void {
  if (count > MAX_ENTRIES) throw unreadable(msg.tooManyEntries({ max: MAX_ENTRIES, links: LIMITS.links }));
}
