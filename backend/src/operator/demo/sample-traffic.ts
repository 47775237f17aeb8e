import { randomInt, randomUUID } from 'node:crypto';
import type { NewEvent } from '../../../../domain/log/event-log';
import { toNewEvent } from '../../../../domain/log/payload';
import { TRAFFIC_SCHEMA_VERSIONS, type TrafficEvent, type VisitFacts } from '../../../../domain/traffic/events';

export const SAMPLE_DAYS = 60;
const DAY_MS = 24 * 60 * 60_000;

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const BLINK = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0';

// In each list, earlier entries are picked more often.
const USER_AGENTS = [
  `${IPHONE} Mobile/22B83 Instagram 360.0.0.33.104`,
  `Mozilla/5.0 (Linux; Android 10; K) ${BLINK} Mobile Safari/537.36`,
  `${IPHONE} Version/18.1 Mobile/15E148 Safari/604.1`,
  `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${BLINK} Safari/537.36`,
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:133.0) Gecko/20100101 Firefox/133.0',
  `Mozilla/5.0 (Linux; Android 10; K) ${BLINK} Safari/537.36`,
];
const COUNTRIES = ['US', 'GB', 'DE', 'BR', 'CA', 'AU', 'IN', 'FR', 'MX', 'JP', 'ES', 'NG', 'SE', 'ID', 'ZA'];
const ARRIVALS: Partial<VisitFacts>[] = [
  { referrerHost: 'l.instagram.com' },
  {},
  { referrerHost: 'www.tiktok.com' },
  { utm: { source: 'newsletter', medium: 'email', campaign: 'sample-launch' } },
  { referrerHost: 'www.google.com' },
  { referrerHost: 'www.youtube.com' },
  { referrerHost: 'blog.example.com' },
];

const favouringFirst = <T>(items: T[]) => items[Math.floor(Math.random() ** 2 * items.length)] as T;

/** Made-up visits on one of the days before `now`, from a slowly growing audience. */
export function sampleTrafficOf(daysAgo: number, now: number, linkIds: string[], pageVersion: number): NewEvent[] {
  const audience = 400 + (SAMPLE_DAYS - daysAgo) * 25;
  return Array.from({ length: 12 + randomInt(12) + (SAMPLE_DAYS - daysAgo) / 2 }).flatMap(() => {
    const person = randomInt(audience);
    const viewId = randomUUID();
    const facts = {
      ...favouringFirst(ARRIVALS),
      visitor: `sample-${person}`,
      visitorKind: 'stored' as const,
      userAgent: favouringFirst(USER_AGENTS),
      country: favouringFirst(COUNTRIES),
      pageVersion,
      viewId,
    };
    const visibleMs = randomInt(6000, 60_000);
    const start = now - daysAgo * DAY_MS - randomInt(visibleMs, DAY_MS);
    const at = (afterMs: number, event: TrafficEvent) =>
      toNewEvent(event, TRAFFIC_SCHEMA_VERSIONS, {
        id: randomUUID(),
        time: new Date(start + afterMs).toISOString(),
        origin: 'demo',
      });

    const click = { type: 'LinkClicked', ...facts, trackerId: randomUUID(), linkId: favouringFirst(linkIds) } as const;
    return [
      at(0, { type: 'PageViewed', ...facts, trackerId: viewId }),
      ...(Math.random() < 0.55 ? [at(visibleMs - 1000, click)] : []),
      at(visibleMs, { type: 'PageLeft', ...facts, trackerId: randomUUID(), visibleMs }),
    ];
  });
}
