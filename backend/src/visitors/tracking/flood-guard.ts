import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '@domain/limits';
import { endOfDay, HOUR_MS, localTime } from '@projections/traffic/calendar';
import type { TrackedPage } from './seen-pages';

/** For all pages together, so that a flood cannot fill the disk by moving from page to page. */
export const DAILY_BEACONS_FOR_ALL_PAGES = 500_000;
/** In visitors, each of which takes about 80 bytes. The networks that were longest silent are forgotten first. */
const MEMORY = 200_000;
const SIZE_OF_TALLY = 4;

interface Tally {
  beacons: number;
  visitors: Set<string>;
}

/**
 * Bounds what one network can add to a page's statistics in a day. Forged visitors cannot be told from a crowd behind
 * one address, so the bound lies above a crowd. The counts are only in this process's memory, and no address is stored.
 */
export class FloodGuard {
  private readonly byPage = new LRUCache<string, Tally>({
    maxSize: MEMORY,
    sizeCalculation: ({ visitors }) => SIZE_OF_TALLY + visitors.size,
  });
  private readonly byNetwork = new LRUCache<string, number>({ max: 20_000 });

  /** Counts a beacon, if there is room for it. Those who were let in stay in when new visitors no longer are. */
  admits(page: Pick<TrackedPage, 'id' | 'timeZone'>, ip: string, visitor: string, now: number): boolean {
    const network = siteNetworkOf(ip);
    const pageKey = `${localTime(now, page.timeZone).day} ${network} ${page.id}`;
    const networkKey = `${localTime(now, 'UTC').day} ${network}`;
    const { beacons, visitors } = this.byPage.get(pageKey) ?? { beacons: 0, visitors: new Set<string>() };
    const allBeacons = this.byNetwork.get(networkKey) ?? 0;

    const hasRoom =
      allBeacons < DAILY_BEACONS_FOR_ALL_PAGES &&
      beacons < LIMITS.dailyReportsFromNetwork &&
      (visitors.size < LIMITS.dailyVisitorsFromNetwork || visitors.has(visitor));
    if (!hasRoom) return false;
    this.byPage.set(pageKey, { beacons: beacons + 1, visitors: visitors.add(visitor) });
    this.byNetwork.set(networkKey, allBeacons + 1);
    return true;
  }
}

/** Always longer than the tracker keeps a beacon, or one that was left out just before midnight would be sent again. */
export const secondsUntilRoom = (timeZone: string, now: number) =>
  Math.ceil(Math.max(HOUR_MS, endOfDay(localTime(now, timeZone).day, timeZone) - now) / 1000);

/** Anyone can get an IPv6 /48, and could use a new /64 of it for each visitor. */
function siteNetworkOf(ip: string): string {
  return ipaddr.IPv6.isValid(ip) ? ipaddr.IPv6.parse(ip).parts.slice(0, 3).join(':') : ip;
}
