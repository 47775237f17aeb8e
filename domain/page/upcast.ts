import { blankBlock, type Block, type BlockChanges } from '../blocks/block';
import type { RecordedEvent } from '../log/event-log';
import type { PageEvent } from './events';
import type { Link } from './link';

// Formats 1 and 2 stored links and headings apart from other blocks.

/** Links in full, and `blocks` only if there are other kinds: the whole list, with each link as its id. */
interface FormerList {
  links: Link[];
  blocks?: (Block | string)[];
}

type FormerEvent =
  | { type: 'LinkAdded'; link: Link }
  | { type: 'LinkUpdated'; linkId: string; changes: BlockChanges }
  | { type: 'LinkRemoved'; linkId: string }
  | { type: 'LinkRestored'; link: Link; index: number }
  | { type: 'LinksReordered'; linkIds: string[]; blockIds?: string[] }
  | { type: 'PageRestored'; content: FormerList }
  | ({ type: 'ContentImported' | 'PageCopied' } & FormerList);

export const FORMER_TYPES = ['LinkAdded', 'LinkUpdated', 'LinkRemoved', 'LinkRestored', 'LinksReordered'];

/** Undefined for an event that already has today's shape. */
export function upcast({ type, schemaVersion, data }: RecordedEvent): PageEvent | undefined {
  if (schemaVersion !== 1) return undefined;
  const event = { type, ...data } as FormerEvent;
  switch (event.type) {
    case 'LinkAdded':
      return { type: 'BlockAdded', block: linkAsBlock(event.link) };
    case 'LinkUpdated':
      return { type: 'BlockUpdated', blockId: event.linkId, changes: event.changes };
    case 'LinkRemoved':
      return { type: 'BlockRemoved', blockId: event.linkId };
    case 'LinkRestored':
      return { type: 'BlockRestored', block: linkAsBlock(event.link), index: event.index };
    case 'LinksReordered':
      return { type: 'BlocksReordered', blockIds: event.blockIds ?? event.linkIds };
    case 'PageRestored':
      return { ...event, content: withBlocks(event.content) } as PageEvent;
    case 'ContentImported':
    case 'PageCopied':
      return withBlocks(event) as PageEvent;
    default:
      return undefined;
  }
}

/** A link from before logos keeps its look. */
export function linkAsBlock(link: Link): Block {
  const { url, type, thumbnailId, icon, display, ...heading } = link;
  return type === 'heading'
    ? { ...blankBlock('heading', link.id), ...heading }
    : { ...blankBlock('link', link.id), showLogo: false, ...link, type };
}

function withBlocks<Content extends FormerList>({ links, blocks, ...rest }: Content) {
  const byId = new Map(links.map((link) => [link.id, linkAsBlock(link)]));
  const entries = blocks ?? [...byId.values()];
  return { ...rest, blocks: entries.flatMap((entry) => (typeof entry === 'string' ? (byId.get(entry) ?? []) : entry)) };
}

/** The fields that these kinds of block did not have in format 2. */
const LATER_FIELDS: Partial<Record<string, object>> = {
  link: { gate: null },
  group: { gate: null },
  signup: { welcome: '', fileId: null },
  release: { releaseAt: null },
};

/** Completes each such block, wherever in an event it is. What holds none stays the same object. */
export function withLaterFields<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if ('kind' in value && 'id' in value) {
    const later = LATER_FIELDS[String(value.kind)];
    return later ? { ...later, ...value } : value;
  }
  const entries = Object.entries(value).map(([name, part]) => [name, withLaterFields<unknown>(part)] as const);
  if (entries.every(([name, part]) => part === value[name as keyof Value])) return value;
  return (Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries)) as Value;
}
