import { Fields, Optional } from '../platform/http/validation';
import { ReorderRequest } from './links.dto';

export class ArrangeRequest extends ReorderRequest {
  /** Moves links between groups: each link's id with its new group's id, or null. */
  @Optional() @Fields() groupIds?: Record<string, unknown>;
}
