// Invented traffic with a weekly and daily rhythm, days that differ, and bursts.

const SOURCES = [
  { referrer: 'Instagram', share: 0.45, rate: 0.55 },
  { referrer: 'Direct', share: 0.2, rate: 0.45 },
  { referrer: 'TikTok', share: 0.2, rate: 0.35 },
  { referrer: 'Google', share: 0.1, rate: 0.5 },
  { referrer: 'YouTube', share: 0.05, rate: 0.6 },
];
const WEEKDAYS = [0.9, 0.85, 0.9, 0.95, 1.1, 1.25, 1.05];
const HOURS = [3, 2, 1, 1, 1, 1, 2, 4, 6, 6, 6, 7, 9, 8, 6, 6, 7, 8, 10, 12, 13, 12, 9, 5];
const HOURS_SUM = HOURS.reduce((a, b) => a + b);
export const LINK_SHARES = { tour: 0.4, shop: 0.3, video: 0.2, mail: 0.1 };

/** Each source's expected visits in each hour of a day. It swings by 15% from day to day, and on one day in 20 triples for three hours. */
export function sourcesOn(day, visitsADay, { random, normal }) {
  return SOURCES.map((source) => {
    const level = (visitsADay * source.share * WEEKDAYS[day % 7] * Math.exp(0.15 * normal())) / HOURS_SUM;
    const burstFrom = random() < 0.05 ? Math.floor(random() * 21) : Infinity;
    const hours = HOURS.map((weight, hour) => level * weight * (hour >= burstFrom && hour < burstFrom + 3 ? 3 : 1));
    return { ...source, hours };
  });
}
