import { IsIn } from 'class-validator';
import { OVERVIEW_RANGES, type OverviewRange, type OverviewRow } from '../../../domain/api/my-pages';
import { PageSummaryBody } from '../pages/my-pages.dto';
import { Optional } from '../platform/http/validation';
import { DECIMAL_MARKS, type DecimalMark } from './table-csv';

export class OverviewRequest {
  /** The last 7, 30 or 90 days, in each page's own time zone. The default is `month`. */
  @Optional() @IsIn(OVERVIEW_RANGES) range?: OverviewRange;
}

export class OverviewExportRequest extends OverviewRequest {
  /** With `comma`, cells are separated by semicolons. */
  @Optional() @IsIn(DECIMAL_MARKS) decimal?: DecimalMark;
}

export class OverviewRowBody extends PageSummaryBody implements OverviewRow {
  views!: number;
  clicks!: number;
  /** In the period before, up to the same time of day. */
  previousViews!: number;
  /** The change in views since then, in percent. Null if there were none. */
  trend!: number | null;
  /** Oldest first, ending today. */
  dailyViews!: number[];
}
