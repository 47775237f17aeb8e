/** How visitors are told apart: by an id that their browser keeps, or by a daily hash, for which it keeps nothing. */
export const VISITOR_IDS = ['stored', 'daily'] as const;
export type VisitorId = (typeof VISITOR_IDS)[number];

/** A time in which a page kept nothing in browsers. `to` is null while it lasts. */
export interface DailySpan {
  from: string;
  to: string | null;
}

type HasSpans = { dailySpans: DailySpan[] };

const DAILY_SPANS_KEPT = 50;

/** Either the page or the whole installation can choose to keep nothing. */
export const visitorIdOf = (page: { visitorId: VisitorId }, site: { visitorId: VisitorId }): VisitorId =>
  page.visitorId === 'daily' ? 'daily' : site.visitorId;

/** Past the cap the two oldest spans are joined, so a report may warn needlessly but never fails to. */
export function dailySpansAfter({ dailySpans }: HasSpans, chosen: VisitorId | undefined, time: string): DailySpan[] {
  if (!chosen) return dailySpans;
  if (chosen === 'stored') return dailySpans.map(({ from, to }) => ({ from, to: to ?? time }));
  const spans = [...dailySpans, { from: time, to: null }];
  const [oldest, next, ...rest] = spans;
  return oldest && next && spans.length > DAILY_SPANS_KEPT ? [{ from: oldest.from, to: next.to }, ...rest] : spans;
}

export const keptNothingDuring = ({ dailySpans }: HasSpans, period: { from: number; to: number }) =>
  dailySpans.some(({ from, to }) => Date.parse(from) < period.to && (!to || Date.parse(to) > period.from));
