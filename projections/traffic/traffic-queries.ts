import type { Db } from 'mongodb';
import type { ReportQuery, TrafficReport, TrafficSummary } from '../../domain/api/analytics';
import type { OverviewRange, OverviewRow, PageSummary } from '../../domain/api/my-pages';
import type { Showing } from '../../domain/auto-sort/exposure';
import { clockTime } from '../../domain/page/schedule';
import { daysOf, lastDays, periodBefore, periodOf } from '../../domain/traffic/period';
import { pagesProjector } from '../pages/pages-projector';
import { servingGeneration } from '../runner/checkpoint';
import { IN_MEMORY } from '../support/in-memory';
import { localTime } from './calendar';
import { partitionsIn, rollupsIn, under } from './documents';
import { forEachCell } from './rollups';
import { trafficProjector } from './traffic-projector';
import { openRollups, recentCounts, type ReportSource, total, trafficReport } from './traffic-report';

/** Every read sees one moment, so that a report's figures agree with each other under load. */
function atOneMoment<T>(db: Db, read: (source: ReportSource) => Promise<T>): Promise<T> {
  return db.client.withSession({ snapshot: true }, async (session) => {
    const pages = await servingGeneration(db, pagesProjector, session);
    return read({ pages, traffic: await servingGeneration(db, trafficProjector, session), session });
  });
}

export function liveReport(db: Db, pageId: string, query: ReportQuery, now: number): Promise<TrafficReport> {
  return atOneMoment(db, (source) => trafficReport(source, pageId, query, now));
}

export function trafficSummary(db: Db, pageId: string, now: number): Promise<TrafficSummary> {
  return atOneMoment(db, async (source) => {
    const { reader } = await openRollups(source, pageId, {});
    const today = localTime(now, reader.partition.timeZone).day;
    const ever = await reader.days(periodOf({ range: 'all' }, today));
    return {
      totalViews: total(ever, 'views'),
      totalClicks: total(ever, 'clicks'),
      ...(await recentCounts(reader, today)),
    };
  });
}

/** A page's row of the overview, counted as in its report. */
export function trafficTrend(
  db: Db,
  pageId: string,
  range: OverviewRange,
  now: number,
): Promise<Omit<OverviewRow, keyof PageSummary>> {
  return atOneMoment(db, async (source) => {
    const { reader } = await openRollups(source, pageId, {});
    const { timeZone } = reader.partition;
    const period = periodOf({ range }, localTime(now, timeZone).day);
    const days = await reader.days(period);
    const views = total(days, 'views');
    const previousViews = total(await reader.days(periodBefore(period, clockTime(now, timeZone))), 'views');
    return {
      views,
      clicks: total(days, 'clicks'),
      previousViews,
      trend: previousViews > 0 ? (100 * (views - previousViews)) / previousViews : null,
      dailyViews: daysOf(period).map((day) => days.find(({ key }) => key === day)?.views ?? 0),
    };
  });
}

export function recentShowings(db: Db, pageId: string, days: number, now: number): Promise<Showing[]> {
  return atOneMoment(db, async (source) => {
    const { reader } = await openRollups(source, pageId, {});
    return reader.showings(lastDays(days, localTime(now, reader.partition.timeZone).day));
  });
}

export function clicksByLink(db: Db, pageId: string): Promise<Map<string, number>> {
  // Without the page read model, as editing goes on while that is being built.
  return db.client.withSession({ snapshot: true }, async (session) => {
    const traffic = await servingGeneration(db, trafficProjector, session);
    const partition = await partitionsIn(traffic).findOne({ _id: pageId }, { session });
    const rows = partition
      ? await rollupsIn(traffic)
          .find({ _id: under(`${partition.part}/link`) }, { session })
          .toArray()
      : [];
    const clicks = new Map<string, number>();
    for (const { value, cells } of rows) forEachCell(cells, (_cell, amount) => clicks.set(value, amount));
    return clicks;
  });
}

/** The zone that a page's history is grouped by, if it has any. */
export async function groupedTimeZone(db: Db, pageId: string): Promise<string | undefined> {
  return (await partitionsIn(await servingGeneration(db, trafficProjector)).findOne({ _id: pageId }))?.timeZone;
}

export async function totalClicks(db: Db, exceptPageIds: string[]): Promise<number> {
  const sum = await partitionsIn(await servingGeneration(db, trafficProjector))
    .aggregate<{ clicks: number }>(
      [{ $match: { _id: { $nin: exceptPageIds } } }, { $group: { _id: null, clicks: { $sum: '$clicks' } } }],
      IN_MEMORY,
    )
    .next();
  return sum?.clicks ?? 0;
}
