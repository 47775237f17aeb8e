import { DateTime } from 'luxon';
import type { Db } from 'mongodb';
import type { TrafficSummary } from '../../domain/api/analytics';
import { servingGeneration } from '../runner/checkpoint';
import { bucketsIn, linkClicksIn, trafficProjector } from './traffic-projector';

export async function clicksByLink(db: Db, pageId: string): Promise<Map<string, number>> {
  const generation = await servingGeneration(db, trafficProjector);
  const rows = await linkClicksIn(generation).find({ pageId }).toArray();
  return new Map(rows.map(({ linkId, clicks }) => [linkId, clicks]));
}

export async function trafficSummary(db: Db, pageId: string, timeZone: string, now: Date): Promise<TrafficSummary> {
  const today = DateTime.fromJSDate(now, { zone: timeZone });
  const inLast = (days: number, field: '$views' | '$clicks') => {
    const since = today.minus({ days: days - 1 }).startOf('day');
    return { $sum: { $cond: [{ $gte: ['$start', since.toJSDate()] }, field, 0] } };
  };
  const sums: Record<keyof TrafficSummary, object> = {
    totalViews: { $sum: '$views' },
    totalClicks: { $sum: '$clicks' },
    viewsToday: inLast(1, '$views'),
    clicksToday: inLast(1, '$clicks'),
    viewsThisWeek: inLast(7, '$views'),
    clicksThisWeek: inLast(7, '$clicks'),
    viewsThisMonth: inLast(30, '$views'),
    clicksThisMonth: inLast(30, '$clicks'),
  };
  const generation = await servingGeneration(db, trafficProjector);
  const summary = await bucketsIn(generation)
    .aggregate<TrafficSummary>([{ $match: { pageId } }, { $group: { _id: null, ...sums } }, { $unset: '_id' }])
    .next();
  return summary ?? NO_TRAFFIC;
}

const NO_TRAFFIC: TrafficSummary = {
  totalViews: 0,
  totalClicks: 0,
  viewsToday: 0,
  clicksToday: 0,
  viewsThisWeek: 0,
  clicksThisWeek: 0,
  viewsThisMonth: 0,
  clicksThisMonth: 0,
};

export async function totalClicks(db: Db, exceptPageIds: string[]): Promise<number> {
  const total = await linkClicksIn(await servingGeneration(db, trafficProjector))
    .aggregate<{ clicks: number }>([
      { $match: { pageId: { $nin: exceptPageIds } } },
      { $group: { _id: null, clicks: { $sum: '$clicks' } } },
    ])
    .next();
  return total?.clicks ?? 0;
}
