import type { Beacon } from '../api/tracking';
import { msg } from '../messages/report.generated';
import { invalid } from '../refusal';
import { referrerHost, utmOf } from './arrival';
import { type TrafficEvent, VARIANTS, type VisitFacts } from './events';

export const MAX_USER_AGENT_LENGTH = 1024;
export const MAX_VISIBLE_MS = 24 * 60 * 60_000;
export const SCREEN = /^\d{1,5}x\d{1,5}$/;

type Who = Pick<VisitFacts, 'visitor' | 'visitorKind' | 'userAgent' | 'country'>;

/** The event that a browser's report becomes. Odd details are dropped or capped: the visit still happened. */
export function decideTraffic(
  page: { version: number; siteUrl: string },
  report: Beacon,
  who: Who,
): { type: TrafficEvent['type']; data: Record<string, unknown> } {
  const trackerId = report.id.toLowerCase();
  const data = {
    trackerId,
    visitor: who.visitor,
    visitorKind: who.visitorKind,
    country: who.country,
    linkId: report.type === 'click' ? report.linkId : undefined,
    userAgent: who.userAgent.slice(0, MAX_USER_AGENT_LENGTH),
    referrerHost: referrerHost(report.referrer, { siteUrl: page.siteUrl, pageUrl: report.pageUrl }),
    utm: utmOf(report.pageUrl),
    screen: SCREEN.test(report.screenResolution ?? '') ? report.screenResolution : undefined,
    pageVersion: Math.min(report.pageVersion ?? page.version, page.version),
    viewId: report.type === 'view' ? trackerId : report.viewId?.toLowerCase(),
    visibleMs: report.visibleMs ? Math.round(Math.min(report.visibleMs, MAX_VISIBLE_MS)) : undefined,
    variant: VARIANTS.find((variant) => variant === report.variant),
  } satisfies VisitFacts & { linkId?: string };
  if (report.type !== 'click') return { type: report.type === 'view' ? 'PageViewed' : 'PageLeft', data };

  if (!report.linkId) throw invalid('link_required', msg.linkRequired());
  return { type: 'LinkClicked', data };
}
