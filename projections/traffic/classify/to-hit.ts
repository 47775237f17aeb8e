import { hash } from 'node:crypto';
import type { RecordedEvent } from '../../../domain/log/event-log';
import { readTrafficEvent } from '../../../domain/traffic/events';
import { UNKNOWN_COUNTRY } from '../../../domain/traffic/filters';
import { type Action, type Arrival, type Hit, labelOf, type Who } from './hit';
import { classifySource } from './source';
import { classifyUserAgent } from './user-agent';

const TYPES = { PageViewed: 'view', LinkClicked: 'click', PageLeft: 'leave' } as const;

const NO_CAMPAIGN = '(none)';

/** Applies today's rules to a stored event. A bot's gives nothing. */
export function toHit(stored: RecordedEvent): Hit | undefined {
  const event = readTrafficEvent(stored);
  const client = classifyUserAgent(event.userAgent);
  if (client === 'bot') return undefined;

  const { device, browser, system, app } = client;
  const source = classifySource(event, app);
  const linkId = event.type === 'LinkClicked' ? event.linkId : null;
  return {
    id: event.trackerId.replaceAll('-', ''),
    visitor: hash('sha256', event.visitor).slice(0, 24),
    view: event.viewId ? parseInt(hash('sha256', event.viewId).slice(0, 13), 16) : 0,
    time: Date.parse(stored.time),
    version: stored.version,
    visibleMs: event.visibleMs ?? 0,
    who: labelOf<Who>([device, browser, system, event.country ?? UNKNOWN_COUNTRY, event.visitorKind === 'daily']),
    arrival: labelOf<Arrival>([source.class, source.name, event.utm?.campaign ?? NO_CAMPAIGN]),
    action: labelOf<Action>([TYPES[event.type], event.pageVersion, linkId, event.variant ?? null]),
  };
}

export const hitsAmong = (events: RecordedEvent[]) => events.map(toHit).filter((hit) => hit !== undefined);
