import type { AnyBulkWriteOperation, Collection } from 'mongodb';
import type { RecordedEvent } from '../../domain/log/event-log';
import { pageIdOf } from '../../domain/log/streams';
import { advance, canAdvance, compareHits, type Visitor } from '../../domain/traffic/visits';
import type { Target } from '../runner/projector';
import { localTime } from './calendar';
import { toHit } from './classify/to-hit';
import { clickKey, hitsIn, visitorsIn, type HitDocument, type Partition, type VisitorDocument } from './documents';
import { RollupChanges } from './rollup-changes';

/** What a batch holds for one visitor. */
interface News {
  partition: Partition;
  added: HitDocument[];
  /** Counted hits that gave way to an earlier copy. */
  replacedIds: Set<string>;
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
  const { generation, session } = target;
  const news = await newsIn(events, partitions, target);
  const visitors = await byIds(visitorsIn(generation), [...news.keys()], target);
  const late = [...news].filter(([id, { added, replacedIds }]) => {
    const visitor = visitors.get(id);
    return visitor && (replacedIds.size > 0 || !added.every((hit) => canAdvance(visitor, hit)));
  });
  const histories = await historiesOf(
    late.map(([id]) => id),
    target,
  );

  const rollups = new RollupChanges();
  const removals: AnyBulkWriteOperation<HitDocument>[] = [];
  const hitWrites: AnyBulkWriteOperation<HitDocument>[] = [];
  const visitorWrites: AnyBulkWriteOperation<VisitorDocument>[] = [];

  for (const [_id, { partition, added, replacedIds }] of news) {
    const history = histories.get(_id);
    // A hit from before the latest visit can change any of the visitor's visits, so all are counted again.
    if (history) fold(undefined, history, -1, partition, rollups);
    const kept = history?.filter((hit) => !replacedIds.has(hit._id)) ?? [];
    const visitor = fold(history ? undefined : visitors.get(_id), [...kept, ...added], 1, partition, rollups);

    const clickOf = ({ linkId }: HitDocument) => linkId && visitor && clickKey(partition.part, linkId, visitor.device);
    for (const id of replacedIds) removals.push({ deleteOne: { filter: { _id: id } } });
    for (const hit of added) hitWrites.push({ insertOne: { document: { ...hit, click: clickOf(hit) } } });
    for (const hit of kept.filter((old) => old.click !== clickOf(old))) {
      hitWrites.push({ updateOne: { filter: { _id: hit._id }, update: { $set: { click: clickOf(hit) } } } });
    }
    if (!visitor) visitorWrites.push({ deleteOne: { filter: { _id } } });
    else if (visitors.has(_id)) visitorWrites.push({ replaceOne: { filter: { _id }, replacement: visitor } });
    else visitorWrites.push({ insertOne: { document: { _id, ...visitor } } });
  }

  // Unordered, the driver sends one command for each kind of write instead of one for each run.
  const options = { session, ordered: false };
  if (removals.length > 0) await hitsIn(generation).bulkWrite(removals, options);
  if (hitWrites.length > 0) await hitsIn(generation).bulkWrite(hitWrites, options);
  if (visitorWrites.length > 0) await visitorsIn(generation).bulkWrite(visitorWrites, options);
  await rollups.write(target);
  return [...new Set([...news.values()].map(({ partition }) => partition._id))];
}

/** By visitor. Of the copies of one report, the earliest counts. */
async function newsIn(
  events: RecordedEvent[],
  partitions: Map<string, Partition>,
  target: Target,
): Promise<Map<string, News>> {
  const earliest = new Map<string, { hit: HitDocument; partition: Partition }>();
  for (const event of events) {
    const partition = partitions.get(pageIdOf(event.stream));
    if (!partition) throw new Error(`${event.stream} has no partition`);
    partition.version = event.version;
    const hit = toHit(event);
    if (!hit) continue;
    const document = { _id: `${partition.part}/${hit.id}`, of: `${partition.part}/${hit.visitor}`, ...hit };
    const rival = earliest.get(document._id);
    if (!rival || hit.time < rival.hit.time) earliest.set(document._id, { hit: document, partition });
  }

  const counted = await byIds(hitsIn(target.generation), [...earliest.keys()], target);
  const news = new Map<string, News>();
  const newsOf = (visitorId: string, partition: Partition) => {
    if (!news.has(visitorId)) news.set(visitorId, { partition, added: [], replacedIds: new Set() });
    return news.get(visitorId) as News;
  };
  for (const { hit, partition } of earliest.values()) {
    const rival = counted.get(hit._id);
    if (rival && rival.time <= hit.time) continue;
    if (rival) newsOf(rival.of, partition).replacedIds.add(rival._id);
    newsOf(hit.of, partition).added.push(hit);
  }
  return news;
}

function fold(
  start: Visitor | undefined,
  hits: HitDocument[],
  sign: 1 | -1,
  partition: Partition,
  rollups: RollupChanges,
) {
  let visitor = start;
  for (const hit of hits.toSorted(compareHits)) {
    const local = localTime(hit.time, partition.timeZone);
    const step = advance(visitor, hit, local.day);
    visitor = step.visitor;
    for (const effect of step.effects)
      rollups.add(effect, { ...local, part: partition.part, hit, device: visitor.device, sign });
    if (hit.type === 'click') partition.clicks += sign;
  }
  return visitor;
}

async function historiesOf(visitorIds: string[], { generation, session }: Target): Promise<Map<string, HitDocument[]>> {
  const histories = new Map<string, HitDocument[]>(visitorIds.map((id) => [id, []]));
  if (visitorIds.length === 0) return histories;
  for await (const hit of hitsIn(generation).find({ of: { $in: visitorIds } }, { session }))
    histories.get(hit.of)?.push(hit);
  return histories;
}

async function byIds<T extends { _id: string }>(
  collection: Collection<T>,
  ids: string[],
  { session }: Target,
): Promise<Map<string, T>> {
  if (ids.length === 0) return new Map();
  const found = await collection.find<T>({ _id: { $in: ids } } as object, { session, batchSize: ids.length }).toArray();
  return new Map(found.map((document) => [document._id, document]));
}
