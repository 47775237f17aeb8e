import { IsIn, Matches } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Optional } from '@backend/platform/http/validation';
import { EXPLAINED, type Explained, type ExplainQuery } from '@domain/api/explanation';
import { msg } from '@domain/messages/request.generated';
import { ReportRequest } from '../analytics.dto';

export class ExplainRequest extends ReportRequest implements ExplainQuery {
  /** What to explain. The default is `clicks`. */
  @Optional() @IsIn(EXPLAINED) of?: Explained;
}

export class EditEffectsRequest {
  /** Only the edits before this version, as for History. */
  @Optional() @Matches(/^[1-9]\d{0,8}$/, saying(msg.mustBeWholeNumber)) before?: string;
}
