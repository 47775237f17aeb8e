import type { EventLog } from '../../domain/log/event-log';
import { pageIdOf, pageStream } from '../../domain/log/streams';
import { readPageEvent } from '../../domain/page/stored-events';
import type { Projector } from '../runner/projector';
import { replaceAll } from '../support/replace-all';
import { countTraffic } from './count-traffic';
import { dropParts, partitionsIn, partsOf, type Partition } from './documents';

export const emptyPartition = (pageId: string, timeZone: string, part = `${pageId}.0`): Partition => ({
  _id: pageId,
  part,
  timeZone,
  version: 0,
  clicks: 0,
});

/** From the log, so that this projector never waits for another. */
export async function currentTimeZone(log: EventLog, pageId: string): Promise<string> {
  for await (const stored of log.read(pageStream(pageId), { backwards: true })) {
    const event = readPageEvent(stored);
    if (event.type === 'PageCreated') return event.timeZone;
    if (event.type === 'ProfileUpdated' && event.changes.timeZone) return event.changes.timeZone;
  }
  return 'UTC';
}

export const trafficProjector: Projector = {
  name: 'traffic',
  version: 6,
  category: 'traffic',
  isBusy: true,
  collections: {
    partitions: [],
    visitors: [{ key: { keys: 1 } }],
    rollups: [],
  },

  async project(events, target) {
    const { generation, session, log } = target;
    const pageIds = [...new Set(events.map((event) => pageIdOf(event.stream)))];
    const stored = await partitionsIn(generation)
      .find({ _id: { $in: pageIds } }, { session })
      .toArray();
    const partitions = new Map(stored.map((partition) => [partition._id, partition]));
    const unseen = pageIds.filter((pageId) => !partitions.has(pageId));
    await Promise.all(
      unseen.map(async (pageId) => partitions.set(pageId, emptyPartition(pageId, await currentTimeZone(log, pageId)))),
    );

    const changed = await countTraffic(events, partitions, target);
    await replaceAll(partitionsIn(generation), [...partitions.values()], session);
    return changed.map((pageId) => ({ pageId, isPublic: false }));
  },

  async erase(pageId, generation) {
    await partitionsIn(generation).deleteOne({ _id: pageId });
    await dropParts(generation, partsOf(pageId));
  },

  async prepareTwin(live, twin) {
    const partitions = await partitionsIn(live).find().toArray();
    const empty = partitions.map(({ _id, timeZone, part }) => emptyPartition(_id, timeZone, part));
    if (empty.length > 0) await partitionsIn(twin).insertMany(empty);
    // Any other part belongs to a replay of one page, under way or abandoned.
    const replaced = new Map(partitions.map(({ _id, part }) => [_id, part]));
    return (id) => {
      const [part = '', pageId = ''] = /^([^./]+)\.[^/]+(?=\/)/.exec(id) ?? [];
      return !part || part === (replaced.get(pageId) ?? `${pageId}.0`);
    };
  },
};
