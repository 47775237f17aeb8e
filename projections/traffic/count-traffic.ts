import { setImmediate } from 'node:timers/promises';
import type { RecordedEvent } from '../../domain/log/event-log';
import { pageIdOf } from '../../domain/log/streams';
import { readTrafficEvent } from '../../domain/traffic/events';
import { advance, compareHits, type Hit, type Visitor } from '../../domain/traffic/visits';
import type { Target } from '../runner/projector';
import { localTime } from './calendar';
import { HITS_IN_CHUNK, hitsOf, keyOf, packHits, partOf, visitorId, visitorOf, type Chunk } from './chunks';
import { toHit } from './classify/to-hit';
import { findIn, rewrite, visitorsIn, type Partition } from './documents';
import { RollupChanges } from './rollup-changes';

/** A few milliseconds of work. */
const STEP = 200;
const STORED_EARLY = 3 * STEP;

/** What a batch holds for one visitor. */
interface News {
  partition: Partition;
  added: Hit[];
  /** Hits to take back, as an earlier copy of the same report has arrived. */
  replaced: Hit[];
}

/** A visitor's hits from the start of one chunk on. */
interface Tail {
  chunks: Chunk[];
  hits: Hit[];
}

/**
 * Counts events into their pages' partitions, which it updates and the caller stores. The result depends
 * on the events' times alone, never on their order or batches. Gives the pages whose figures changed.
 */
export async function countTraffic(
  events: RecordedEvent[],
  partitions: Map<string, Partition>,
  target: Target,
): Promise<string[]> {
  const { generation, session, giveWay } = target;
  const keys = new Map<Hit, number>();
  const news = await newsIn(events, partitions, keys, target);
  await giveWay?.();
  const latest = new Map(
    (await findIn(visitorsIn(generation), '_id', [...news.keys()], session)).map((chunk) => [chunk._id, chunk]),
  );

  const rollups = new RollupChanges();
  const oldIds: string[] = [];
  const written: Chunk[] = [];
  const writes: Promise<void>[] = [];
  function store(): void {
    const writing = rewrite(visitorsIn(generation), oldIds.splice(0), written.splice(0), target);
    // A failure is thrown below.
    writing.catch(() => undefined);
    writes.push(writing);
  }

  let done = 0;
  for (const [id, visitorNews] of news) {
    if (done++ % STEP === 0) await (giveWay ?? setImmediate)();
    const chunk = latest.get(id);
    const tail = chunk ? { chunks: [chunk], hits: hitsOf(chunk) } : { chunks: [], hits: [] };
    if (chunk?.index) await reachBack(id, tail, visitorNews, target);
    for (const old of tail.chunks) oldIds.push(old._id);
    for (const next of recount(id, tail, visitorNews, keys, rollups)) written.push(next);
    if (!session && done % STORED_EARLY === 0) store();
  }

  store();
  // A session takes one operation at a time.
  if (session) await Promise.all(writes);
  await Promise.all([...writes, rollups.write(target)]);
  return [...new Set([...news.values()].map(({ partition }) => partition._id))];
}

/** By visitor. Of the copies of one report, the earliest counts. */
async function newsIn(
  events: RecordedEvent[],
  partitions: Map<string, Partition>,
  keys: Map<Hit, number>,
  { generation, session, giveWay }: Target,
): Promise<Map<string, News>> {
  const earliest = new Map<string, { hit: Hit; of: string; partition: Partition }>();
  for (const [index, stored] of events.entries()) {
    if (index % STEP === 0) await giveWay?.();
    const partition = partitions.get(pageIdOf(stored.stream));
    if (!partition) throw new Error(`${stored.stream} has no partition`);
    partition.version = stored.version;
    const event = readTrafficEvent(stored);
    const hit = toHit(event, stored.time);
    if (!hit) continue;
    const id = partition.part + hit.id;
    if (hit.time >= (earliest.get(id)?.hit.time ?? Infinity)) continue;
    earliest.set(id, { hit, of: visitorId(partition.part, event.visitor), partition });
    keys.set(hit, keyOf(partition.part, hit.id));
  }

  const news = new Map<string, News>();
  const newsOf = (id: string, partition: Partition) => {
    let found = news.get(id);
    if (!found) news.set(id, (found = { partition, added: [], replaced: [] }));
    return found;
  };
  for (const chunk of await findIn(visitorsIn(generation), 'keys', [...keys.values()], session)) {
    for (const counted of hitsOf(chunk)) {
      const id = partOf(chunk._id) + counted.id;
      const copy = earliest.get(id);
      if (copy && copy.hit.time < counted.time) newsOf(visitorOf(chunk), copy.partition).replaced.push(counted);
      else earliest.delete(id);
    }
  }
  for (const { hit, of, partition } of earliest.values()) newsOf(of, partition).added.push(hit);
  return news;
}

/** Extends a tail until it starts before everything that the batch changes. */
async function reachBack(
  id: string,
  tail: Tail,
  { added, replaced }: News,
  { generation, session }: Target,
): Promise<void> {
  const since = [...added, ...replaced].reduce((time, hit) => Math.min(time, hit.time), Infinity);
  for (let first = tail.chunks[0]?.index ?? 0; first > 0 && (tail.hits[0]?.time ?? 0) >= since;) {
    const count = Math.min(first, tail.chunks.length);
    first -= count;
    const ids = Array.from({ length: count }, (_, offset) => `${id}/${first + offset}`);
    const earlier = (await findIn(visitorsIn(generation), '_id', ids, session)).sort((a, b) => a.index - b.index);
    tail.chunks = [...earlier, ...tail.chunks];
    tail.hits = [...earlier.flatMap(hitsOf), ...tail.hits];
  }
}

/** Takes back what the visitor added from the first changed hit on, counts from there again, and gives their new chunks. */
function recount(
  id: string,
  { chunks, hits: old }: Tail,
  { partition, added, replaced }: News,
  keys: Map<Hit, number>,
  rollups: RollupChanges,
): Chunk[] {
  const { index: firstIndex = 0, before } = chunks[0] ?? {};
  const gone = replaced.length > 0 ? new Set(replaced.map((hit) => hit.id)) : undefined;
  const hits = [...(gone ? old.filter((hit) => !gone.has(hit.id)) : old), ...added].sort(compareHits);
  let unchanged = 0;
  while (unchanged < old.length && old[unchanged] === hits[unchanged]) unchanged++;

  /** Gives the state at the start of each chunk. */
  function fold(list: Hit[], sign: 1 | -1): (Visitor | undefined)[] {
    const states = [];
    let visitor = before;
    for (const [position, hit] of list.entries()) {
      if (position % HITS_IN_CHUNK === 0) states.push(visitor);
      const local = localTime(hit.time, partition.timeZone);
      const step = advance(visitor, hit, local.day);
      visitor = step.visitor;
      if (position < unchanged) continue;
      rollups.add(step.effects, { local, partition, hit, device: visitor.device, sign });
      if (hit.type === 'click') partition.clicks += sign;
    }
    return states;
  }

  if (unchanged < old.length) fold(old, -1);
  return fold(hits, 1).map((state, offset, { length }) => {
    const own = hits.slice(offset * HITS_IN_CHUNK, (offset + 1) * HITS_IN_CHUNK);
    const index = firstIndex + offset;
    const ownKeys = own.map((hit) => keys.get(hit) ?? keyOf(partition.part, hit.id));
    return {
      _id: offset === length - 1 ? id : `${id}/${index}`,
      index,
      before: state,
      keys: ownKeys,
      hits: packHits(own),
    };
  });
}
