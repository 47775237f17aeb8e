import type { Exposure } from './exposure';

// The model: a link in position k is looked at in a share k^-falloff of views, and its appeal is its
// clicks for each look. A page's falloff shows only when its links have moved; until then the prior holds.

const PRIOR_FALLOFF = { mean: 0.6, deviation: 0.25 };
const FALLOFFS = Array.from({ length: 31 }, (_, step) => step / 20);
/** In standard deviations. */
const CLEAR_LEAD = 2;

export interface LinkRecord {
  views: number;
  clicks: number;
  /** Views, each weighted by the attention that the link's position got. */
  looks: number;
  averagePosition: number;
}

export const appealOf = ({ clicks, looks }: LinkRecord) => (looks > 0 ? clicks / looks : 0);

export function linkRecords(exposures: Exposure[]): Map<string, LinkRecord> {
  const seen = exposures.filter(({ views }) => views > 0);
  const fits = FALLOFFS.map((falloff) => ({ falloff, fit: logPosterior(seen, falloff) }));
  return recordsUnder(seen, fits.reduce((best, next) => (next.fit > best.fit ? next : best)).falloff);
}

/** If the two were equally appealing, their clicks would split as their looks do. */
export function isClearlyBetter(a: LinkRecord, b: LinkRecord): boolean {
  const clicks = a.clicks + b.clicks;
  const share = a.looks / (a.looks + b.looks);
  // Half a click is the continuity correction, which matters when there are few.
  return a.clicks - 0.5 - clicks * share > CLEAR_LEAD * Math.sqrt(clicks * share * (1 - share));
}

function recordsUnder(exposures: Exposure[], falloff: number): Map<string, LinkRecord> {
  const records = new Map<string, LinkRecord>();
  for (const { linkId, position, views, clicks } of exposures) {
    const sum = records.get(linkId) ?? { views: 0, clicks: 0, looks: 0, averagePosition: 0 };
    records.set(linkId, {
      views: sum.views + views,
      clicks: sum.clicks + clicks,
      looks: sum.looks + views * position ** -falloff,
      averagePosition: (sum.averagePosition * sum.views + position * views) / (sum.views + views),
    });
  }
  return records;
}

/** The Poisson likelihood of the clicks, with each link at its best-fitting appeal, times a normal prior. */
function logPosterior(exposures: Exposure[], falloff: number): number {
  let sum = -(((falloff - PRIOR_FALLOFF.mean) / PRIOR_FALLOFF.deviation) ** 2) / 2;
  for (const { position, clicks } of exposures) sum -= clicks * falloff * Math.log(position);
  for (const { clicks, looks } of recordsUnder(exposures, falloff).values()) sum -= clicks * Math.log(looks);
  return sum;
}
