import { IsIn } from 'class-validator';
import type { EventLine } from '../../../../domain/log/event-line';
import { Optional } from '../../platform/http/validation';
import { ReportRequest } from '../analytics.dto';

export class EventBody implements EventLine {
  id!: string;
  stream!: string;
  version?: number;
  type!: string;
  time!: string;
  schemaVersion!: number;
  origin?: string;
  data!: Record<string, unknown>;
}

export class EventsExportRequest extends ReportRequest {
  /** The period and filters apply only to `parquet`, whose default is all time. */
  @Optional() @IsIn(['ndjson', 'parquet']) format?: 'ndjson' | 'parquet';
}
