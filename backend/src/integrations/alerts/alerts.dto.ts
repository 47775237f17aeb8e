import { IsBoolean, IsIn, IsInt, Max, Min } from 'class-validator';
import { Optional } from '@backend/platform/http/validation';
import { type AlertThreshold, THRESHOLD_MEASURES } from '@domain/api/alerts';

export class AlertsRequest {
  @IsBoolean() surge!: boolean;
  @IsBoolean() silence!: boolean;
  /** Tell when one day has this many. Without it, there is no threshold. */
  @Optional() @Max(1_000_000_000) @Min(1) @IsInt() thresholdCount?: number;
  /** The default is `views`. */
  @Optional() @IsIn(THRESHOLD_MEASURES) thresholdMeasure?: AlertThreshold['measure'];
}
