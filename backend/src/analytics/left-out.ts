import type { Db } from 'mongodb';
import type { LeftOut } from '@domain/api/analytics';
import { QUARTER_MS, type Span } from '@projections/traffic/calendar';
import { storeIn } from '../platform/stores';

/** What one page refused as a flood in a quarter of an hour, of which every time zone's days are made. */
interface LeftOutDocument extends Partial<LeftOut> {
  _id: string;
  pageId: string;
  at: Date;
}

const leftOutIn = (db: Db) => storeIn<LeftOutDocument>(db, 'leftOutTraffic');

export async function noteLeftOut(db: Db, pageId: string, what: keyof LeftOut, now: number): Promise<void> {
  const quarter = now - (now % QUARTER_MS);
  await leftOutIn(db).updateOne(
    { _id: `${pageId}/${quarter}` },
    { $inc: { [what]: 1 }, $setOnInsert: { pageId, at: new Date(quarter) } },
    { upsert: true },
  );
}

export async function leftOutDuring(db: Db, pageId: string, { from, to }: Span): Promise<LeftOut | undefined> {
  const [sums] = await leftOutIn(db)
    .aggregate<LeftOut>([
      { $match: { pageId, at: { $gte: new Date(from), $lt: new Date(to) } } },
      { $group: { _id: null, views: { $sum: '$views' }, clicks: { $sum: '$clicks' } } },
      { $unset: '_id' },
    ])
    .toArray();
  return sums;
}

export async function eraseLeftOut(db: Db, pageId: string, before: number): Promise<void> {
  await leftOutIn(db).deleteMany({ pageId, at: { $lte: new Date(before) } });
}
