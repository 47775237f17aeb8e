import type { EarlierPeriod, Period, ReportQuery } from './analytics';

export const EXPLAINED = ['clicks', 'signups', 'enquiries', 'sales'] as const;
export type Explained = (typeof EXPLAINED)[number];

export interface ExplainQuery extends ReportQuery {
  of?: Explained;
}

export type LinkChange = 'linkCame' | 'linkWent' | 'linkMoved';

/** One share of a change. */
export interface ExplanationPart {
  /** `mix` is of devices and of new and returning visitors, within each source. `rest` has small sources and rounding. */
  kind: 'source' | 'mix' | 'rate' | LinkChange | 'rest';
  /** Or sign-ups, enquiries or sales, if those are explained. */
  clicks: number;
  label: string;
  /** For a source: its name, and how many more visits it sent. */
  referrer?: string;
  visits?: number;
  linkId?: string;
}

export interface ExplanationSentence {
  text: string;
  /** The report that shows it. */
  query: ReportQuery;
}

/** Something that happened in the same days. It is no proven cause. */
export interface Coincidence {
  kind: 'edits' | 'mailing' | 'deadLink' | 'note';
  text: string;
}

/** Why a period differs from the one before. */
export interface Explanation {
  of: Explained;
  period: Period;
  previous: EarlierPeriod;
  count: number;
  countBefore: number;
  change: number;
  /** False if the period has not begun, the page is younger than the one before, or both have nothing. One sentence then says so. */
  isComparable: boolean;
  /** Whether chance and the weekly rhythm can account for the change. One sentence then says so, and nothing coincides. */
  isOrdinary: boolean;
  /** At most three. */
  sentences: ExplanationSentence[];
  /** The largest first. They add up to `change`. */
  parts: ExplanationPart[];
  coinciding: Coincidence[];
}

/** A block's clicks for every 100 visits around an edit, on like weekdays and sources. */
export interface EditEffect {
  /** The version that the edit made. */
  version: number;
  blockId: string;
  /** `tooEarly` may still change. `tooFew` will not. */
  verdict: 'rose' | 'fell' | 'unclear' | 'tooEarly' | 'tooFew';
  before?: number;
  after?: number;
  /** An A/B test that would settle it: what to test, and the value from before the edit. */
  test?: { aspect: 'title' | 'picture' | 'position'; b: string | number };
}
