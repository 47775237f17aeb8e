import { liveLinks } from '../blocks/visible';
import { isPublic } from '../page/public-view';
import { boundariesAround } from '../page/schedule';
import type { Page } from '../page/state';

/** The traffic of one version of a page, within one hour. */
export interface Showing {
  version: number;
  from: number;
  to: number;
  views: number;
  clicks: Map<string, number>;
}

/** A link's record in one position, counted from 1 among the links that were visible. */
export interface Exposure {
  linkId: string;
  position: number;
  views: number;
  clicks: number;
}

/** `page` is the version that was shown. An hour in which a schedule moved links says nothing sure, and is left out. */
export function exposuresOf({ from, to, views, clicks }: Showing, page: Page): Exposure[] {
  const blocks = page.blocks.items;
  const schedules = blocks.flatMap(({ isActive, scheduling }) => (isActive && scheduling) || []);
  if (boundariesAround(schedules, from).until < to) return [];
  const links = isPublic(page) ? liveLinks(blocks, from) : [];
  return links.map(({ id }, index) => ({ linkId: id, position: index + 1, views, clicks: clicks.get(id) ?? 0 }));
}

/** Sums exposures by link and position, so that many hours take little room. */
export class Exposures {
  private readonly sums = new Map<string, Exposure>();

  add({ linkId, position, views, clicks }: Exposure): void {
    const key = `${position} ${linkId}`;
    const sum = this.sums.get(key);
    this.sums.set(key, { linkId, position, views: views + (sum?.views ?? 0), clicks: clicks + (sum?.clicks ?? 0) });
  }

  get all(): Exposure[] {
    return [...this.sums.values()];
  }
}
