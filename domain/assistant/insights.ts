import type { TrafficReport } from '../api/analytics';
import type { BlockView, PageView } from '../api/page';
import { msg } from '../messages/assistant.generated';
import type { Message } from '../messages/message';
import { labelOf } from '../page/built-in-names';
import { clicksByBlock } from '../page/page-view';
import { Refusal } from '../refusal';
import { rowName } from '../traffic/row-names';
import { percent } from './phrases';
import { shownLinks } from './shown-links';

export interface Insight {
  id: string;
  type: 'engagement' | 'audience' | 'content' | 'traffic';
  title: Message;
  description: Message;
  actionable: boolean;
  recommendations: Message[];
  impact: 'high' | 'medium' | 'low';
  data?: Record<string, number>;
}

type Finding = Omit<Insight, 'id' | 'actionable'>;
/** `links` are those that visitors can open now. */
type Rule = (report: TrafficReport, links: BlockView[]) => Finding | undefined;

const LOW_CLICK_RATE = 10;
const MOBILE_FIRST_SHARE = 70;
const NOTABLE_TREND = 20;

const RULES: Record<string, Rule> = {
  low_click_rate({ clickRate, totalClicks, totalViews }) {
    if (clickRate >= LOW_CLICK_RATE) return undefined;
    return {
      type: 'engagement',
      title: msg.lowClickRate(),
      description: msg.lowClickRateFound({ views: totalViews, clicks: totalClicks, rate: percent(clickRate) }),
      recommendations: [msg.tipTopLink(), msg.tipVerbs()],
      impact: 'high',
      data: { clickRate },
    };
  },
  buried_favorite({ topLinks }, links) {
    const byBlock = clicksByBlock(
      links,
      topLinks.map(({ linkId, clicks }) => [linkId, clicks]),
    );
    const clicks = Math.max(0, ...links.map(({ id }) => byBlock.get(id) ?? 0));
    // Of links with as many clicks, the highest on the page.
    const position = links.findIndex(({ id }) => byBlock.get(id) === clicks) + 1;
    const top = links[position - 1];
    if (!top || clicks === 0 || position < 2) return undefined;
    return {
      type: 'content',
      title: msg.buriedFavorite(),
      description: msg.buriedFavoriteFound({ title: labelOf(top), clicks, position }),
      recommendations: [msg.tipMoveUp()],
      impact: 'medium',
      data: { position, clicks },
    };
  },
  mobile_first({ devices }) {
    const share = devices.find(({ name }) => name === 'mobile')?.percentage ?? 0;
    if (share <= MOBILE_FIRST_SHARE) return undefined;
    return {
      type: 'audience',
      title: msg.mobileFirst(),
      description: msg.mobileFirstFound({ share: percent(share) }),
      recommendations: [msg.tipShortTitles(), msg.tipFirstLinks()],
      impact: 'medium',
      data: { mobileShare: share },
    };
  },
  trend({ totalViews, previous }) {
    const change = previous?.totalViews ? (100 * totalViews) / previous.totalViews - 100 : 0;
    if (!previous || Math.abs(change) < NOTABLE_TREND) return undefined;
    return {
      type: 'traffic',
      title: change > 0 ? msg.viewsUp({ by: percent(change) }) : msg.viewsDown({ by: percent(-change) }),
      description: msg.trendFound({ views: totalViews, before: previous.totalViews }),
      recommendations: change > 0 ? [] : [msg.tipCheckBios()],
      impact: change > 0 ? 'low' : 'medium',
      data: { change },
    };
  },
  top_source({ referrers: [top] }) {
    return (
      top && {
        type: 'traffic',
        title: msg.topSource({ name: rowName('referrer', top.name) }),
        description: msg.topSourceFound({ visitors: top.count, share: percent(top.percentage) }),
        recommendations: [],
        impact: 'low',
        data: { share: top.percentage },
      }
    );
  },
};

/** `report` covers the last 30 days. */
export function findInsights(report: TrafficReport, page: PageView, now: number): Insight[] {
  if (report.totalViews === 0) {
    throw new Refusal('conflict', 'no_analytics', msg.noAnalytics());
  }
  return Object.entries(RULES).flatMap(([id, rule]) => {
    const finding = rule(report, shownLinks(page, now));
    return finding ? [{ id, ...finding, actionable: finding.recommendations.length > 0 }] : [];
  });
}
