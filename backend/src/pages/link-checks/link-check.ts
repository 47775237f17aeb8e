import { hash } from 'node:crypto';
import type { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { LinkCheck } from '@domain/api/link-checks';
import { withItems } from '@domain/page/content';
import type { Page } from '@domain/page/state';
import { pageTargets } from '@domain/page/targets';
import { withReachableUrls } from '@domain/short-links/destination';
import { DAY_MS } from '@domain/traffic/period';
import { HOUR_MS } from '@projections/traffic/calendar';
import type { Finding } from './link-prober';

/** A failure that is still there after this long is no deployment or hiccup. */
const LASTING_MS = 6 * HOUR_MS;

export interface StoredCheck extends Pick<LinkCheck, 'url' | 'status' | 'reason' | 'isDismissed' | 'isLeftOut'> {
  _id: string;
  pageId: string;
  checkedAt: Date | null;
  failingSince: Date | null;
  dueAt: Date;
  /** Someone is waiting for it, so a second try at once settles it. */
  isAskedFor: boolean;
  /** The owners have heard that it is broken. */
  wasTold: boolean;
}

export const checksIn = (db: Db) => storeIn<StoredCheck>(db, 'linkChecks');

/** It is first due in a day, which leaves time to have it left out. */
export const newCheck = (pageId: string, url: string): StoredCheck => ({
  _id: `${pageId}/${hash('sha256', url).slice(0, 20)}`,
  pageId,
  url,
  status: 'unknown',
  reason: null,
  checkedAt: null,
  failingSince: null,
  dueAt: new Date(Date.now() + DAY_MS),
  isAskedFor: false,
  isDismissed: false,
  isLeftOut: false,
  wasTold: false,
});

/** The web addresses that visitors can reach from a page, each with what leads there. */
export function checkableUrls(page: Page): Map<string, LinkCheck['items']> {
  const [items, now] = [new Map<string, LinkCheck['items']>(), Date.now()];
  const shortLinks = page.shortLinks.map((link) => withReachableUrls(link, now));
  for (const { url, innerUrls = [], itemId: id, title, kind, isVisible } of pageTargets(
    { ...withItems(page), shortLinks },
    now,
  )) {
    const list = kind === 'social' ? 'socialLinks' : kind === 'short' ? 'shortLinks' : 'blocks';
    const urls = kind === 'tips' ? page.payments.tips.links : [url, ...innerUrls];
    for (const each of isVisible ? urls.filter((address) => /^https?:/i.test(address)) : []) {
      const known = items.get(each) ?? [];
      if (!known.some((item) => item.id === id)) items.set(each, [...known, { id, title, list }]);
    }
  }
  return items;
}

export function afterFinding(check: StoredCheck, finding: Finding, now: number): Partial<StoredCheck> {
  const checked = { checkedAt: new Date(now), isAskedFor: false, dueAt: new Date(now + 3 * DAY_MS) };
  const notBroken = { ...checked, reason: null, failingSince: null };
  if (finding === 'ok') return { ...notBroken, status: 'ok', isDismissed: false, wasTold: false };
  // Only working again ends an episode, so a dead site that now and then times out is reported once.
  if (finding === 'unknown') return { ...notBroken, status: 'unknown' };
  const failingSince = check.failingSince ?? new Date(now);
  return check.isAskedFor || check.status === 'broken' || now - failingSince.getTime() >= LASTING_MS
    ? { ...checked, failingSince, status: 'broken', reason: finding, dueAt: new Date(now + DAY_MS) }
    : { ...checked, failingSince, status: 'unknown', dueAt: new Date(failingSince.getTime() + LASTING_MS) };
}
