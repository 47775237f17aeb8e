import { hash } from 'node:crypto';
import type { Hit, Visitor } from '../../domain/traffic/visits';

/** Bounds a document, and the hits that are folded again to count a new one. */
export const HITS_IN_CHUNK = 32;

/** A run of one visitor's hits, in time order. Most visitors have just one. */
export interface Chunk {
  /** The visitor's id for their latest chunk, with `/index` after it for earlier ones. */
  _id: string;
  index: number;
  /** Their state after the chunks before this. */
  before?: Visitor;
  /** `keyOf` each hit, indexed, to find a report that was already counted. */
  keys: number[];
  /** As JSON, which is written and read several times faster than the same in BSON. */
  hits: string;
}

export const visitorId = (part: string, visitor: string) => `${part}/${visitor}`;
export const visitorOf = ({ _id }: Chunk) => _id.split('/', 2).join('/');
export const partOf = (id: string) => id.slice(0, id.indexOf('/'));

/** Short, so that its index is small. A clash only costs a read, as the ids themselves are then compared. */
export const keyOf = (part: string, hitId: string) => parseInt(hash('sha1', part + hitId).slice(0, 12), 16);

const toRow = (hit: Hit) =>
  [
    hit.id,
    hit.time,
    hit.type,
    hit.isDaily,
    hit.pageVersion,
    hit.device,
    hit.browser,
    hit.system,
    hit.country,
    hit.source,
    hit.referrer,
    hit.campaign,
    hit.linkId ?? null,
    hit.viewId ?? null,
    hit.visibleMs ?? null,
  ] as const;

export const packHits = (hits: Hit[]) => JSON.stringify(hits.map(toRow));

export function hitsOf({ hits }: Chunk): Hit[] {
  return (JSON.parse(hits) as ReturnType<typeof toRow>[]).map((row) => {
    const [
      id,
      time,
      type,
      isDaily,
      pageVersion,
      device,
      browser,
      system,
      country,
      source,
      referrer,
      campaign,
      linkId,
      viewId,
      visibleMs,
    ] = row;
    return {
      id,
      time,
      type,
      isDaily,
      pageVersion,
      linkId: linkId ?? undefined,
      viewId: viewId ?? undefined,
      visibleMs: visibleMs ?? undefined,
      device,
      browser,
      system,
      country,
      source,
      referrer,
      campaign,
    };
  });
}
