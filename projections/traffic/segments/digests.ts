import { hash } from 'node:crypto';
import type { ClientSession } from 'mongodb';
import type { Generation } from '@projections/runner/generation';
import { segmentsIn } from './collections';
import { mix } from './mix';
import { decode, ID_WORDS, type Segment, VISITOR_WORDS } from './segment';

/** One document for each page, the same for the same hits however they are cut into segments. */
export async function* digestsIn(generation: Generation, session?: ClientSession) {
  let page: { _id: string; hits: number; digest: number } | undefined;
  for await (const stored of segmentsIn(generation).find({}, { session, sort: { pageId: 1 } })) {
    if (page && page._id !== stored.pageId) yield page;
    if (page?._id !== stored.pageId) page = { _id: stored.pageId, hits: 0, digest: 0 };
    page.hits += stored.hits;
    page.digest = (page.digest + digestOf(decode(stored))) >>> 0;
  }
  if (page) yield page;
}

/** The sum of its hits' checksums. */
function digestOf(segment: Segment): number {
  const checksums = (labels: string[]) => labels.map((label) => hash('sha256', label, 'buffer').readUInt32LE());
  const [whos, arrivals, actions] = [checksums(segment.whos), checksums(segment.arrivals), checksums(segment.actions)];
  let sum = 0;
  for (let row = 0; row < segment.length; row++) {
    let checksum = mix(segment.version[row]!, segment.visibleMs[row]!);
    for (const wide of [segment.time[row]!, segment.view[row]!]) checksum = mix(mix(checksum, wide), wide / 2 ** 32);
    for (let word = 0; word < ID_WORDS; word++) checksum = mix(checksum, segment.id[ID_WORDS * row + word]!);
    for (let word = 0; word < VISITOR_WORDS; word++)
      checksum = mix(checksum, segment.visitor[VISITOR_WORDS * row + word]!);
    checksum = mix(mix(checksum, whos[segment.who[row]!]!), arrivals[segment.arrival[row]!]!);
    sum = (sum + mix(checksum, actions[segment.action[row]!]!)) >>> 0;
  }
  return sum;
}
