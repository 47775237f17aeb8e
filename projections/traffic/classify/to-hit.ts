import type { TrafficEvent } from '../../../domain/traffic/events';
import type { Hit } from '../../../domain/traffic/visits';
import { classifySource } from './source';
import { classifyUserAgent } from './user-agent';

const TYPES = { PageViewed: 'view', LinkClicked: 'click', PageLeft: 'leave' } as const;

export const UNKNOWN_COUNTRY = 'XX';
const NO_CAMPAIGN = '(none)';

/** Applies today's rules to a stored event. A bot's gives nothing. */
export function toHit(event: TrafficEvent, time: string): Hit | undefined {
  const client = classifyUserAgent(event.userAgent);
  if (client === 'bot') return undefined;
  const source = classifySource(event, client.app);
  return {
    id: event.trackerId,
    time: Date.parse(time),
    type: TYPES[event.type],
    isDaily: event.visitorKind === 'daily',
    pageVersion: event.pageVersion,
    linkId: event.type === 'LinkClicked' ? event.linkId : undefined,
    viewId: event.viewId,
    visibleMs: event.visibleMs,
    device: client.device,
    browser: client.browser,
    system: client.system,
    country: event.country ?? UNKNOWN_COUNTRY,
    source: source.class,
    referrer: source.name,
    campaign: event.utm?.campaign ?? NO_CAMPAIGN,
  };
}
