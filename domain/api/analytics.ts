import type { Breakdowns, Filters } from '../traffic/dimensions';
import type { Results } from '../traffic/results';

export const RANGES = ['today', 'week', 'month', 'quarter', 'year', 'all', 'thisMonth', 'lastMonth'] as const;
export type RangeName = (typeof RANGES)[number];

/** A named range, a month like `2025-03`, or dates like `2025-03-31`, both included. The default is the last 30 days. */
export interface ReportQuery extends Filters {
  range?: RangeName;
  month?: string;
  from?: string;
  to?: string;
  /** Reports as it would have read at this moment. */
  asOf?: string;
  /** Adds the rows of the period before. */
  compare?: 'true';
}

/** Calendar days in the page's time zone, both included. */
export interface Period {
  from: string;
  to: string;
}

/** What a period is compared with. */
export interface EarlierPeriod extends Period {
  /** Like `08:33`: the last minute of `to` that counts, while the period that it is set against is under way. */
  until?: string;
}

/** Always the days up to today, whatever the range: 1, 7 and 30 of them. */
export interface RecentCounts {
  viewsToday: number;
  clicksToday: number;
  viewsThisWeek: number;
  clicksThisWeek: number;
  viewsThisMonth: number;
  clicksThisMonth: number;
}

/** For the dashboard. Its totals are of all time. */
export interface TrafficSummary extends RecentCounts {
  totalViews: number;
  totalClicks: number;
}

export interface Point {
  /** ISO 8601, with the page's offset. */
  start: string;
  views: number;
  clicks: number;
}

/** Rates are in percent. */
export interface Figures extends EarlierPeriod {
  totalViews: number;
  totalClicks: number;
  /** Clicks per 100 views. */
  clickRate: number;
  uniqueVisitors: number;
  /** Those of `uniqueVisitors` who have no stored id, and so count again each day. */
  dailyVisitors: number;
  /** Set if the page kept nothing in browsers for any of these visitors. A report's `visitorTypes` is then empty. */
  isCountedDaily?: boolean;
  /** Visits. */
  uniqueSessions: number;
  /** The percentage of visits without a click. */
  bounceRate: number;
  /** In seconds. */
  averageTimeOnPage: number;
  series: Point[];
}

export interface TopLink {
  linkId: string;
  /** As the latest of these clicks saw it. */
  title: string;
  url: string;
  isDeleted: boolean;
  clicks: number;
  clickRate: number;
  lastClicked: string;
  /** Empty unless it has changed: each title and address that got any of these clicks, then its latest. */
  history: LinkEra[];
}

export interface LinkEra {
  title: string;
  url: string;
  since: string;
  /** Set for a title that only variant B of a test showed. */
  variant?: 'b';
  clicks: number;
}

/** The page as some of a day's visitors saw it, with their clicks. */
export interface Edition {
  pageVersion: number;
  /** Set for each side of an A/B test. */
  variant?: 'a' | 'b';
  /** When that test ended, if it did that day. */
  endedAt?: string;
  /** Under the titles that were seen, so a link that was renamed can be here twice. */
  links: SeenLink[];
}

export interface SeenLink {
  linkId: string;
  title: string;
  clicks: number;
}

/** What was refused as a flood, and so is in no figure. */
export interface LeftOut {
  views: number;
  clicks: number;
}

/** Seven lists from Monday on, each of the 24 hours on the page's clock. */
export interface WeekHours {
  views: number[][];
  clicks: number[][];
}

/** The edits that fall in one point of the series. */
export interface ChangeMark {
  /** That of a point of the series. */
  start: string;
  count: number;
  /** Of the latest three, newest first. */
  summaries: string[];
}

/** A few words that the team has pinned to a day. */
export interface ChartNote {
  id: string;
  day: string;
  text: string;
  /** Whether a client's report shows it. */
  isShared: boolean;
  /** The account that wrote it. A client's report leaves it out. */
  authorId?: string;
}

/** The rows of one period. */
export interface Rows extends Breakdowns {
  topLinks: TopLink[];
  results?: Results;
}

/** The part of a report that may be shared with a client. */
export interface ClientFigures extends Figures, Breakdowns {
  timeZone: string;
  interval: 'hour' | 'day';
  /** As many days just before, as far as this period has come. Null for `all`. */
  previous: Figures | null;
  /** The link that `linkId` names, as it was called at the end of the period. */
  link?: Omit<SeenLink, 'clicks'>;
  /** What was refused as a flood in the period, whatever the filters. Absent if nothing was. */
  leftOut?: LeftOut;
  weekHours: WeekHours;
  /** Every link that was clicked, most clicks first. */
  topLinks: TopLink[];
  /** With `compare`: the rows of the period before. */
  previousRows?: Rows;
  /** Absent if the period has none. */
  notes?: ChartNote[];
}

export interface TrafficReport extends ClientFigures, RecentCounts {
  /** Always false: a change of time zone takes effect at once. */
  isRegrouping: boolean;
  /** Sign-ups, enquiries and sales. Absent if the period has none. */
  results?: Results;
  changes: ChangeMark[];
  /** The version that the page had at the end of the period. */
  pageVersion: number;
  /** Only for a single day: each page that its visitors saw. Their clicks add up to the total. */
  editions?: Edition[];
  /** The filters whose value the page has never had, if there are any. */
  unknownFilters?: (keyof Filters)[];
}

/** The code of the 503 that reports get while the read model is built. Its message says how far that is. */
export const STATISTICS_BUILDING = 'statistics_building';

/** A recount sends these as lines: how far it is, and last its verdict. */
export type RecountLine = { done: number; total: number } | { verdict: RecountVerdict };

export interface RecountVerdict {
  /** Whether every all-time figure, row and quarter of an hour is the same. */
  agrees: boolean;
  /** As stored, with bots and resent reports. */
  events: number;
  shown: RecountTotals;
  recounted: RecountTotals;
}

export type RecountTotals = Record<'views' | 'clicks' | 'visitors' | 'visits', number>;

export interface SharedReport {
  id: string;
  url: string;
  /** With its dates fixed. */
  query: ReportQuery;
  /** The account that shared it. */
  authorId: string;
  createdAt: string;
}

/** All that a shared link shows. */
export interface ClientReport {
  page: { username: string; displayName: string; url: string; isSample: boolean };
  query: ReportQuery;
  report: ClientFigures;
  /** Of the change in clicks, if the periods can be compared. It is the team's explanation, without what coincided. */
  sentences?: string[];
}

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];
