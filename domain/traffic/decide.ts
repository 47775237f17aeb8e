import type { Beacon } from '../api/tracking';
import { msg } from '../messages/report.generated';
import { invalid } from '../refusal';
import { referrerHost, utmOf } from './arrival';
import { type TrafficEvent, VARIANTS, type VisitFacts } from './events';

export const MAX_USER_AGENT_LENGTH = 1024;
export const MAX_VISIBLE_MS = 24 * 60 * 60_000;
export const SCREEN = /^\d{1,5}x\d{1,5}$/;

type Who = Pick<VisitFacts, 'visitor' | 'visitorKind' | 'userAgent' | 'country'>;

type Seen = Pick<Beacon, 'referrer' | 'pageUrl' | 'pageVersion' | 'variant'>;
type Served = { version: number; siteUrl: string };

/** What a view, a click and a result all say of their visit. */
export const factsOf = (page: Served, seen: Seen, who: Who): Omit<VisitFacts, 'trackerId'> => ({
  visitor: who.visitor,
  visitorKind: who.visitorKind,
  country: who.country,
  userAgent: who.userAgent.slice(0, MAX_USER_AGENT_LENGTH),
  referrerHost: referrerHost(seen.referrer, { siteUrl: page.siteUrl, pageUrl: seen.pageUrl }),
  utm: utmOf(seen.pageUrl),
  pageVersion: Math.min(seen.pageVersion ?? page.version, page.version),
  variant: VARIANTS.find((variant) => variant === seen.variant),
});

/** The event that a browser's report becomes. Odd details are dropped or capped: the visit still happened. */
export function decideTraffic(
  page: Served,
  report: Beacon,
  who: Who,
): { type: TrafficEvent['type']; data: Record<string, unknown> } {
  const trackerId = report.id.toLowerCase();
  const data = {
    trackerId,
    ...factsOf(page, report, who),
    linkId: report.type === 'click' ? report.linkId : undefined,
    screen: SCREEN.test(report.screenResolution ?? '') ? report.screenResolution : undefined,
    viewId: report.type === 'view' ? trackerId : report.viewId?.toLowerCase(),
    visibleMs: report.visibleMs ? Math.round(Math.min(report.visibleMs, MAX_VISIBLE_MS)) : undefined,
  } satisfies VisitFacts & { linkId?: string };
  if (report.type !== 'click') return { type: report.type === 'view' ? 'PageViewed' : 'PageLeft', data };

  if (!report.linkId) throw invalid('link_required', msg.linkRequired());
  return { type: 'LinkClicked', data };
}
