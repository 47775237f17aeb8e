import { IsIn } from 'class-validator';
import { Optional } from '@backend/platform/http/validation';
import { ReportRequest } from '../analytics.dto';

export class EventsExportRequest extends ReportRequest {
  /** The period and filters apply only to `parquet`, whose default is all time. */
  @Optional() @IsIn(['ndjson', 'parquet']) format?: 'ndjson' | 'parquet';
}
