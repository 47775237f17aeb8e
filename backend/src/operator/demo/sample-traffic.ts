import { randomInt, randomUUID } from 'node:crypto';
import type { NewEvent } from '@domain/log/event-log';
import { toNewEvent } from '@domain/log/payload';
import { withItems } from '@domain/page/content';
import type { Page } from '@domain/page/state';
import { pageTargets } from '@domain/page/targets';
import { TRAFFIC_SCHEMA_VERSIONS, type TrafficEvent, VARIANTS, type VisitFacts } from '@domain/traffic/events';
import { DAY_MS } from '@domain/traffic/period';
import { localTime } from '@projections/traffic/calendar';
import { SAMPLE_DAYS } from './sample-past';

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
const INSTAGRAM = { referrerHost: 'l.instagram.com' };
const ARRIVALS: Partial<VisitFacts>[] = [
  INSTAGRAM,
  {},
  { referrerHost: 'www.tiktok.com' },
  { utm: { source: 'newsletter', medium: 'email', campaign: 'sample-launch' } },
  { referrerHost: 'www.google.com' },
  { referrerHost: 'www.youtube.com' },
  { referrerHost: 'blog.example.com' },
];

/** How busy each hour of the day is. */
const HOURS = [3, 2, 1, 1, 1, 1, 2, 4, 6, 6, 6, 7, 9, 8, 6, 6, 7, 8, 10, 12, 13, 12, 9, 5];
/** Two weeks ago a post took off on Instagram, which has sent few visits since. */
const POST = { fromDaysAgo: 14, toDaysAgo: 8, visitsADay: 50, shareLeft: 0.4 };
const CLICKS_ON_TESTED = { a: 0.08, b: 0.22 };

const favouringFirst = <T>(items: T[], chance = Math.random()) => items[Math.floor(chance ** 2 * items.length)] as T;

/** A moment in the 24 hours from `start`, more often in the evening. */
function momentAfter(start: number, zone: string): number {
  const time = start + randomInt(DAY_MS - 60_000);
  return randomInt(13) < (HOURS[localTime(time, zone).hour] ?? 0) ? time : momentAfter(start, zone);
}

function arrivalsOn(daysAgo: number): Partial<VisitFacts>[] {
  const usual = Array.from({ length: 24 + randomInt(14) + (SAMPLE_DAYS - daysAgo) / 2 }, () =>
    favouringFirst(ARRIVALS),
  );
  if (daysAgo < POST.toDaysAgo)
    return usual.filter((arrival) => arrival !== INSTAGRAM || Math.random() < POST.shareLeft);
  return daysAgo > POST.fromDaysAgo ? usual : [...usual, ...Array.from({ length: POST.visitsADay }, () => INSTAGRAM)];
}

/** A day of made-up visits to this version of a page, from a slowly growing audience. */
export function sampleTrafficOf(page: Page, daysAgo: number, now: number): NewEvent[] {
  const { test, timeZone, version: pageVersion } = page;
  // The winner keeps its rate after the test.
  const testedId = (test ?? page.pastTests[0])?.blockId;
  const age = SAMPLE_DAYS - daysAgo;
  const linkIds = pageTargets(withItems(page), now - daysAgo * DAY_MS).flatMap(({ id, isVisible }) =>
    isVisible && id !== testedId ? id : [],
  );

  const events = arrivalsOn(daysAgo).flatMap((arrival) => {
    const person = randomInt(900 + age * 40);
    // Steps that never repeat give each person a device and a country of their own.
    const [userAgent, country] = [
      favouringFirst(USER_AGENTS, (person * Math.SQRT2) % 1),
      favouringFirst(COUNTRIES, (person * Math.E) % 1),
    ];
    const variant = test ? VARIANTS[person % 2] : undefined;
    const viewId = randomUUID();
    const facts = {
      ...arrival,
      visitor: `sample-${person}`,
      visitorKind: 'stored' as const,
      userAgent,
      country,
      pageVersion,
      viewId,
      variant,
    };

    const visibleMs = randomInt(6000, 60_000);
    const start = momentAfter(now - daysAgo * DAY_MS, timeZone);
    const at = (afterMs: number, event: TrafficEvent) =>
      toNewEvent(event, TRAFFIC_SCHEMA_VERSIONS, {
        id: randomUUID(),
        time: new Date(start + afterMs).toISOString(),
        origin: 'demo',
      });
    const clicksTested = testedId && Math.random() < CLICKS_ON_TESTED[variant ?? 'b'];
    const linkId = clicksTested ? testedId : Math.random() < 0.5 && favouringFirst(linkIds, Math.random() ** 0.7);
    return [
      at(0, { type: 'PageViewed', ...facts, trackerId: viewId }),
      ...(linkId ? [at(visibleMs - 1000, { type: 'LinkClicked', ...facts, trackerId: randomUUID(), linkId })] : []),
      at(visibleMs, { type: 'PageLeft', ...facts, trackerId: randomUUID(), visibleMs }),
    ];
  });
  return events.sort((a, b) => a.time.localeCompare(b.time));
}
