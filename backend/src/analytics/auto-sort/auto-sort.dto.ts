import { LinkIds } from '@backend/pages/links.dto';
import { Optional } from '@backend/platform/http/validation';

export class ApplySortRequest {
  /** The proposal's `ids` as you saw them. If it has changed since, nothing is applied. */
  @Optional() @LinkIds() ids?: string[];
}
