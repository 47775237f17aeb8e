import * as Api from '../../../domain/api/analytics';
import { IntersectionType } from '@nestjs/swagger';
import { IsIn, Matches } from 'class-validator';
import { TARGET_ID } from '../../../domain/blocks/parts';
import { TABLE_NAMES, type TableName } from '../../../domain/traffic/tables';
import { Optional, OptionalText } from '../platform/http/validation';
import { DECIMAL_MARKS, type DecimalMark } from './table-csv';

export class ReportRequest implements Api.ReportQuery {
  /** The days up to today: 1, 7, 30, 90, 365, or all since 2020. The default is `month`. */
  @Optional() @IsIn(Api.RANGES) range?: Api.RangeName;
  /** Instead of a range: the first day, like `2025-03-01`. */
  @OptionalText() from?: string;
  /** The last day, included. The default is today. */
  @OptionalText() to?: string;
  /** Only visitors whose earliest event came from this kind of device. */
  @Optional() @IsIn(Api.DEVICES) device?: Api.Device;
  /** Narrows only clicks, click rate and top links. */
  @Optional() @Matches(TARGET_ID, { message: 'linkId must be the id of a link' }) linkId?: string;
}

export class ExportRequest extends ReportRequest {
  @IsIn(TABLE_NAMES) table!: TableName;
  /** With `comma`, cells are separated by semicolons, as Excel expects in much of Europe. */
  @Optional() @IsIn(DECIMAL_MARKS) decimal?: DecimalMark;
}

export class SummaryBody implements Api.TrafficSummary {
  totalViews!: number;
  totalClicks!: number;
  viewsToday!: number;
  clicksToday!: number;
  /** Today and the 6 days before, in the page's time zone. */
  viewsThisWeek!: number;
  clicksThisWeek!: number;
  /** Today and the 29 days before. */
  viewsThisMonth!: number;
  clicksThisMonth!: number;
}

export class PointBody implements Api.Point {
  /** ISO 8601, with the page's offset. */
  start!: string;
  views!: number;
  clicks!: number;
}

export class FiguresBody implements Api.Figures {
  from!: string;
  to!: string;
  /** Only on `previous`, while the period is under way: the last minute of `to` that counts, like `08:33`. */
  until?: string;
  totalViews!: number;
  totalClicks!: number;
  /** Clicks per 100 views. */
  clickRate!: number;
  uniqueVisitors!: number;
  /** Those of `uniqueVisitors` who have no stored id, and so count again each day. */
  dailyVisitors!: number;
  /** Visits. */
  uniqueSessions!: number;
  /** The percentage of visits without a click. */
  bounceRate!: number;
  /** In seconds. */
  averageTimeOnPage!: number;
  series!: PointBody[];
}

export class ShareBody implements Api.Share {
  name!: string;
  /** Visitors. */
  count!: number;
  percentage!: number;
}

export class CountryBody extends ShareBody implements Api.CountryShare {
  /** ISO 3166-1 alpha-2, or XX. */
  code!: string;
}

export class SourceBody extends ShareBody implements Api.SourceShare {
  visits!: number;
  clicks!: number;
}

export class TopLinkBody implements Api.TopLink {
  linkId!: string;
  title!: string;
  url!: string;
  isDeleted!: boolean;
  clicks!: number;
  clickRate!: number;
  lastClicked!: string;
}

export class ChangeMarkBody implements Api.ChangeMark {
  /** That of a point of the series. */
  start!: string;
  count!: number;
  /** Of the latest three edits in it, newest first. */
  summaries!: string[];
}

export class ReportBody extends IntersectionType(FiguresBody, SummaryBody) implements Api.TrafficReport {
  timeZone!: string;
  /** True while the history is still grouped by `timeZone`, and the page has moved to another. */
  isRegrouping!: boolean;
  interval!: 'hour' | 'day';
  /** As many days just before, as far as this period has come. Null for `all`. */
  previous!: FiguresBody | null;
  changes!: ChangeMarkBody[];
  /** Every link that was clicked, most clicks first. */
  topLinks!: TopLinkBody[];
  devices!: ShareBody[];
  browsers!: ShareBody[];
  operatingSystems!: ShareBody[];
  countries!: CountryBody[];
  /** By class: direct, search, social, referral. */
  sources!: SourceBody[];
  /** By name. */
  referrers!: SourceBody[];
  campaigns!: SourceBody[];
}
