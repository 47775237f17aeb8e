import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import pLimit from 'p-limit';
import { Workspaces } from '@backend/access/workspaces';
import { Accounts } from '@backend/identity/accounts';
import { PageReader } from '@backend/pages/page-reader';
import { newSecret, Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { TrafficScans } from '@backend/platform/traffic/traffic-scans';
import type { PromotionCounts, PromotionReport } from '@domain/api/promotions';
import { SCREENS } from '@domain/api/screens';
import { msg } from '@domain/messages/report.generated';
import { Refusal } from '@domain/refusal';
import { OTHER_ROW } from '@domain/traffic/filters';
import { groupBy } from '@projections/support/group-by';
import type { Span } from '@projections/traffic/calendar';
import { countsIn } from '@projections/traffic/series';
import { Placements } from './placements';
import { placementsOf, promotionsIn, spansAfter, type StoredPromotion } from './promotion';

const SOURCES_LISTED = 50;

const sumOf = (rows: PromotionCounts[]): PromotionCounts => ({
  visits: rows.reduce((sum, { visits }) => sum + visits, 0),
  clicks: rows.reduce((sum, { clicks }) => sum + clicks, 0),
});

const mostFirst = (a: PromotionCounts, b: PromotionCounts) => b.clicks - a.clicks || b.visits - a.visits;

/** A promotion's results on all of its pages, and the client's link to them. */
@Injectable()
export class PromotionReports {
  constructor(
    private readonly db: Db,
    private readonly accounts: Accounts,
    private readonly workspaces: Workspaces,
    private readonly placements: Placements,
    private readonly reader: PageReader,
    private readonly scans: TrafficScans,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  /** A page that has left takes its figures with it. So does a blocked one, for the client. */
  async of(promotion: StoredPromotion, { isForClient = false } = {}): Promise<PromotionReport> {
    const [placements, now] = [await placementsOf(this.db, promotion._id), Date.now()];
    const readable = await this.placements.allowedPages(
      promotion,
      placements.map(({ pageId }) => pageId),
      'read',
    );
    const counted = await pLimit(4).map(placements, async (placement) => {
      const { pageId, shownFrom } = placement;
      if (!shownFrom || !readable.has(pageId)) return [];
      const page = await this.reader.current(pageId);
      const { username, displayName, isBlocked } = page;
      if (isBlocked && isForClient) return [];
      const spans = spansAfter(placement, page).map(({ from, to }) => ({
        from: from.getTime(),
        to: (to ?? promotion.endAt)?.getTime() ?? Infinity,
      }));
      if (spans.length === 0) return [];
      const untilNow = spans.map(({ from, to }) => ({ from, to: Math.min(to, now + 1) }));
      return [{ username, displayName, spans, ...(await this.count(pageId, promotion.blockIds, untilNow)) }];
    });

    const pages = counted
      .flat()
      .sort((a, b) => mostFirst(a, b) || a.displayName.localeCompare(b.displayName, 'en', { numeric: true }));
    const spans = pages.flatMap((page) => page.spans);
    const [totals, to] = [sumOf(pages), Math.max(...spans.map((span) => span.to))];
    const bySource = groupBy(
      pages.flatMap(({ sources }) => sources),
      ({ name }) => name,
    );
    const sources = [...bySource]
      .map(([name, rows]) => ({ name, ...sumOf(rows) }))
      .sort(mostFirst)
      .slice(0, SOURCES_LISTED);
    const listed = sumOf(sources);
    const other = { name: OTHER_ROW, visits: totals.visits - listed.visits, clicks: totals.clicks - listed.clicks };
    return {
      name: promotion.name,
      from: pages.length > 0 ? new Date(Math.min(...spans.map(({ from }) => from))).toISOString() : null,
      to: pages.length > 0 && to <= now ? new Date(to).toISOString() : null,
      ...totals,
      pages: pages.map(({ username, displayName, visits, clicks }) => ({ username, displayName, visits, clicks })),
      sources: [...sources, other].filter(({ visits, clicks }) => visits + clicks > 0),
    };
  }

  /** A link that still opens is kept. */
  async share(promotion: StoredPromotion, accountId: string): Promise<string> {
    const share = (await this.isShared(promotion)) ? promotion.share : { key: newSecret(), accountId };
    await promotionsIn(this.db).updateOne({ _id: promotion._id }, { $set: { share } });
    return (await this.urlOf({ ...promotion, share })) ?? '';
  }

  async revoke(_id: string): Promise<void> {
    await promotionsIn(this.db).updateOne({ _id }, { $unset: { share: true } });
  }

  async urlOf(promotion: StoredPromotion): Promise<string | null> {
    if (!(await this.isShared(promotion))) return null;
    const token = sign(this.secrets.sharedReport, `${promotion._id}.${promotion.share?.key}`);
    // In the fragment, which stays out of proxies' logs.
    return `${this.settings.publicUrl}${SCREENS.promotionReport}#token=${token}`;
  }

  async open(token: string): Promise<PromotionReport> {
    const [_id = '', key = ''] = unsign(this.secrets.sharedReport, token)?.split('.') ?? [];
    const promotion = await promotionsIn(this.db).findOne({ _id, 'share.key': key });
    if (!promotion || !(await this.isShared(promotion)))
      throw new Refusal('missing', 'report_not_found', msg.reportNotFound());
    return this.of(promotion, { isForClient: true });
  }

  private async isShared({ share, workspaceId }: StoredPromotion): Promise<boolean> {
    if (!share || (await this.accounts.byId(share.accountId))?.isBlocked) return false;
    return !workspaceId || (await this.workspaces.roleOf(share.accountId, workspaceId)) !== undefined;
  }

  private async count(pageId: string, linkId: string[], spans: Span[]) {
    const traffic = await this.scans.of(pageId);
    const { periods, breakdowns } = await traffic.ask({
      kind: 'periods',
      spans,
      criteria: { linkId },
      breakdowns: spans.length,
    });
    return {
      ...sumOf(periods.map((sums) => ({ visits: sums.visits, clicks: countsIn(sums).clicks }))),
      sources: breakdowns.flatMap(({ rows }) => rows.referrer),
    };
  }
}
