export const RANGES = ['today', 'week', 'month', 'quarter', 'year', 'all'] as const;
export type RangeName = (typeof RANGES)[number];

export const DEVICES = ['mobile', 'tablet', 'desktop'] as const;
export type Device = (typeof DEVICES)[number];

export type SourceClass = 'direct' | 'search' | 'social' | 'referral';

/** A named range, or dates like `2025-03-31`, both included. The default is `month`. */
export interface ReportQuery {
  range?: RangeName;
  from?: string;
  to?: string;
  device?: Device;
  /** Narrows only clicks, click rate and top links. */
  linkId?: string;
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
  clickRate: number;
  uniqueVisitors: number;
  /** Those of `uniqueVisitors` who have no stored id, and so count again each day. */
  dailyVisitors: number;
  uniqueSessions: number;
  bounceRate: number;
  /** In seconds. */
  averageTimeOnPage: number;
  series: Point[];
}

export interface Share {
  name: string;
  /** Visitors. */
  count: number;
  percentage: number;
}

export interface CountryShare extends Share {
  /** ISO 3166-1 alpha-2, or XX. */
  code: string;
}

export interface SourceShare extends Share {
  visits: number;
  clicks: number;
}

export interface TopLink {
  linkId: string;
  title: string;
  url: string;
  isDeleted: boolean;
  clicks: number;
  clickRate: number;
  lastClicked: string;
}

/** The edits that fall in one point of the series. */
export interface ChangeMark {
  start: string;
  count: number;
  /** Of the latest three, newest first. */
  summaries: string[];
}

export interface TrafficReport extends Figures, RecentCounts {
  timeZone: string;
  /** True while the history is still grouped by `timeZone`, and the page has moved to another. */
  isRegrouping: boolean;
  interval: 'hour' | 'day';
  /** As many days just before, as far as this period has come. Null for `all`. */
  previous: Figures | null;
  changes: ChangeMark[];
  /** Every link that was clicked, most clicks first. */
  topLinks: TopLink[];
  devices: Share[];
  browsers: Share[];
  operatingSystems: Share[];
  countries: CountryShare[];
  /** By class: direct, search, social, referral. */
  sources: SourceShare[];
  /** By name. */
  referrers: SourceShare[];
  campaigns: SourceShare[];
}
