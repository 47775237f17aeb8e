import { isbot } from 'isbot';
import type { ClientSession } from 'mongodb';
import { pageIdOf } from '../../domain/log/streams';
import { readTrafficEvent, type TrafficEvent } from '../../domain/traffic/events';
import type { Generation } from '../runner/generation';
import type { Projector } from '../runner/projector';

/** Every time zone's midnight falls on a quarter hour, so these add up to exact days in any of them. */
const BUCKET_MS = 15 * 60_000;

interface Bucket {
  _id: string;
  pageId: string;
  start: Date;
  views: number;
  clicks: number;
}

interface LinkClicks {
  _id: string;
  pageId: string;
  linkId: string;
  clicks: number;
}

interface Hit {
  key: string;
  pageId: string;
  time: number;
  event: TrafficEvent;
}

export const bucketsIn = (generation: Generation) => generation.collection<Bucket>('buckets');
export const linkClicksIn = (generation: Generation) => generation.collection<LinkClicks>('linkClicks');
const countedIn = (generation: Generation) => generation.collection<{ _id: string }>('counted');

export const trafficProjector: Projector = {
  name: 'traffic',
  version: 1,
  category: 'traffic',
  collections: { counted: [], buckets: [{ key: { pageId: 1, start: 1 } }], linkClicks: [{ key: { pageId: 1 } }] },

  async project(events, generation, session) {
    const byPeople = events
      .map((stored): Hit => {
        const event = readTrafficEvent(stored);
        const pageId = pageIdOf(stored.stream);
        return { key: `${pageId}/${event.trackerId}`, pageId, time: Date.parse(stored.time), event };
      })
      .filter(({ event }) => event.type !== 'PageLeft' && event.userAgent !== '' && !isbot(event.userAgent));

    const hits = await keepUncounted(byPeople, generation, session);
    if (hits.length === 0) return [];
    await addToBuckets(hits, generation, session);
    await addToLinks(hits, generation, session);
    return [...new Set(hits.map((hit) => hit.pageId))].map((pageId) => ({ pageId, isPublic: false }));
  },
};

async function keepUncounted(hits: Hit[], generation: Generation, session?: ClientSession): Promise<Hit[]> {
  const keys = hits.map((hit) => hit.key);
  const seen = new Set(await countedIn(generation).distinct('_id', { _id: { $in: keys } }, { session }));
  const fresh = hits.filter(({ key }) => !seen.has(key) && seen.add(key));
  const markers = fresh.map(({ key }) => ({ _id: key }));
  if (markers.length > 0) await countedIn(generation).insertMany(markers, { session });
  return fresh;
}

async function addToBuckets(hits: Hit[], generation: Generation, session?: ClientSession): Promise<void> {
  const buckets = new Map<string, Bucket>();
  for (const { pageId, time, event } of hits) {
    const start = new Date(time - (time % BUCKET_MS));
    const _id = `${pageId}/${start.toISOString()}`;
    const bucket = buckets.get(_id) ?? { _id, pageId, start, views: 0, clicks: 0 };
    bucket[event.type === 'PageViewed' ? 'views' : 'clicks']++;
    buckets.set(_id, bucket);
  }
  const writes = [...buckets.values()].map(({ _id, views, clicks, ...fields }) => ({
    updateOne: { filter: { _id }, update: { $setOnInsert: fields, $inc: { views, clicks } }, upsert: true },
  }));
  await bucketsIn(generation).bulkWrite(writes, { session });
}

async function addToLinks(hits: Hit[], generation: Generation, session?: ClientSession): Promise<void> {
  const links = new Map<string, LinkClicks>();
  for (const { pageId, event } of hits) {
    if (event.type !== 'LinkClicked') continue;
    const _id = `${pageId}/${event.linkId}`;
    links.set(_id, { _id, pageId, linkId: event.linkId, clicks: (links.get(_id)?.clicks ?? 0) + 1 });
  }
  const writes = [...links.values()].map(({ _id, clicks, ...fields }) => ({
    updateOne: { filter: { _id }, update: { $setOnInsert: fields, $inc: { clicks } }, upsert: true },
  }));
  if (writes.length > 0) await linkClicksIn(generation).bulkWrite(writes, { session });
}
