import { hash } from 'node:crypto';
import { isSame } from '@domain/changes';
import type { RecordedEvent } from '@domain/log/event-log';
import type { DimensionName } from '@domain/traffic/dimensions';
import { readTrafficEvent, type TrafficEvent } from '@domain/traffic/events';
import { NO_TAG, UNKNOWN_COUNTRY } from '@domain/traffic/filters';
import { type Hit, type Label, labelOf } from './hit';
import { classifySource } from './source';
import { classifyUserAgent, UNKNOWN_CLIENT } from './user-agent';

const TYPES = { PageViewed: 'view', LinkClicked: 'click', PageLeft: 'leave' } as const;

/** Applies today's rules to stored events. A bot's give nothing. */
export function hitsAmong(events: RecordedEvent[]): Hit[] {
  const hits: Hit[] = [];
  // A visit's events come close together and repeat most of their facts, so these are worked out once.
  const latestOf = new Map<string, { event: TrafficEvent; hit: Hit }>();
  for (const stored of events) {
    const event = readTrafficEvent(stored);
    const latest = latestOf.get(event.visitor);
    const shared = latest && isOfSameView(latest.event, event) ? latest.hit : classify(event);
    if (!shared) continue;

    const hit = {
      id: event.trackerId.replaceAll('-', ''),
      visitor: shared.visitor,
      view: shared.view,
      time: Date.parse(stored.time),
      version: stored.version,
      visibleMs: event.visibleMs ?? 0,
      who: shared.who,
      arrival: shared.arrival,
      action: actionOf(event),
    };
    if (event.type !== 'ResultRecorded') latestOf.set(event.visitor, { event, hit });
    hits.push(hit);
  }
  return hits;
}

function actionOf(event: TrafficEvent): Label {
  const { pageVersion, variant = null } = event;
  if (event.type === 'ResultRecorded') return labelOf('action', { ...event, type: event.result, variant });
  const linkId = event.type === 'LinkClicked' ? event.linkId : null;
  return labelOf('action', { type: TYPES[event.type], pageVersion, linkId, variant });
}

/** Whether they have the same of all else that `classify` reads. */
const isOfSameView = (a: TrafficEvent, b: TrafficEvent) =>
  a.viewId === b.viewId &&
  a.userAgent === b.userAgent &&
  a.country === b.country &&
  a.visitorKind === b.visitorKind &&
  a.referrerHost === b.referrerHost &&
  isSame(a.utm, b.utm);

function classify(event: TrafficEvent): Pick<Hit, 'visitor' | 'view' | 'who' | 'arrival'> | undefined {
  const client = classifyUserAgent(event.userAgent);
  // An order or a confirmed address is real, whatever program sent its form.
  if (client === 'bot' && event.type !== 'ResultRecorded') return undefined;

  const { device, browser, system, app } = client === 'bot' ? UNKNOWN_CLIENT : client;
  const source = classifySource(event, app);
  const values: Record<Exclude<DimensionName, 'visitor'>, string> & { isDaily: boolean } = {
    isDaily: event.visitorKind === 'daily',
    device,
    browser,
    system,
    country: event.country ?? UNKNOWN_COUNTRY,
    source: source.class,
    referrer: source.name,
    campaign: event.utm?.campaign ?? NO_TAG,
    medium: event.utm?.medium ?? NO_TAG,
    content: event.utm?.content ?? NO_TAG,
  };
  return {
    visitor: hash('sha256', event.visitor).slice(0, 24),
    view: event.viewId ? parseInt(hash('sha256', event.viewId).slice(0, 13), 16) : 0,
    who: labelOf('who', values),
    arrival: labelOf('arrival', values),
  };
}
