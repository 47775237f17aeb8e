import { IsIn, IsUUID } from 'class-validator';
import { Optional } from '@backend/platform/http/validation';
import { DECIMAL_MARKS, type DecimalMark } from '@domain/api/analytics';
import { OVERVIEW_RANGES, type OverviewRange } from '@domain/api/my-pages';

export class OverviewRequest {
  /** The last 7, 30 or 90 days, in each page's own time zone. The default is `month`. */
  @Optional() @IsIn(OVERVIEW_RANGES) range?: OverviewRange;
  /** Only this workspace's pages. */
  @Optional() @IsUUID() workspaceId?: string;
}

export class OverviewExportRequest extends OverviewRequest {
  /** With `comma`, cells are separated by semicolons. */
  @Optional() @IsIn(DECIMAL_MARKS) decimal?: DecimalMark;
}
