import type { Pair } from './split-change';

/** How many whole days it takes to learn a page's ordinary variation. */
export const DAYS_TO_LEARN = 35;
/** In standard deviations. It is above the usual 2, as bursts have long tails and their size is only estimated. */
const BEYOND_CHANCE = 2.5;
/** Until a page's own days say otherwise, one differs from the next by this share, besides chance. */
const ASSUMED_SWING = 0.2;
const ASSUMPTION_WORTH_DAYS = 3;

/** A day, as a number whose remainder by 7 is its weekday, and how much of it a period has. */
export type DayShare = [day: number, share: number];

interface Days {
  /** The count of each whole day, from the day `first` on. */
  counts: number[];
  first: number;
  /** Those of the period before, and of the period. */
  compared: [DayShare[], DayShare[]];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Whether chance, bursts like the page's others and its weekly rhythm can account for the difference. */
export function isOrdinary([before, now]: Pair, days: Days): boolean {
  const begun = Math.max(0, days.counts.findIndex(Boolean));
  const [counts, first] = [days.counts.slice(begun), days.first + begun];
  const dispersion = dispersionOf(counts);
  const [usualBefore = 0, usualNow = 0] = days.compared.map((shares) => usualCount(counts, first, shares));
  const rhythm = usualBefore > 0 && usualNow > 0 ? usualNow / usualBefore : 1;
  const deviationsFrom = (ratio: number) =>
    (now - ratio * before) / Math.sqrt(dispersion * ratio * (now + before) || 1);
  const [plain, adjusted] = [deviationsFrom(1), deviationsFrom(rhythm)];
  return plain * adjusted <= 0 || Math.min(Math.abs(plain), Math.abs(adjusted)) < BEYOND_CHANCE;
}

/**
 * A day's variance over its mean, which is 1 for pure chance. Each day is set against the same weekday a week before,
 * and that difference against the day before's, which takes out both the rhythm and any lasting change.
 */
function dispersionOf(counts: number[]): number {
  const mean = sum(counts) / (counts.length || 1);
  let volume = ASSUMPTION_WORTH_DAYS * 4 * (mean || 1);
  let squares = volume * (1 + ASSUMED_SWING ** 2 * mean);
  for (let day = 8; day < counts.length; day++) {
    const [a = 0, b = 0, c = 0, d = 0] = [0, 7, 1, 8].map((back) => counts[day - back]);
    squares += (a - b - (c - d)) ** 2;
    volume += a + b + c + d;
  }
  return Math.max(1, squares / volume);
}

/** What those weekdays bring on average, or 0 with under two weeks to tell from. */
function usualCount(counts: number[], first: number, shares: DayShare[]): number {
  if (counts.length < 14) return 0;
  const means = Array.from({ length: 7 }, (_, weekday) => {
    const alike = counts.filter((_count, index) => (first + index) % 7 === weekday);
    return sum(alike) / alike.length;
  });
  return sum(shares.map(([day, share]) => share * (means[day % 7] ?? 0)));
}
