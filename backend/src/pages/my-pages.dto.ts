import type { Role } from '../../../domain/access/roles';
import type { PageState, PageSummary } from '../../../domain/api/my-pages';
import { OptionalText, Text } from '../platform/http/validation';

export class CreatePageRequest {
  @Text() username!: string;
  @Text() displayName!: string;
  /** The id of a page that you may edit. Its content and look are copied, and never its statistics or members. */
  @OptionalText() copyFrom?: string;
  /** An IANA name. The copied page's, or else UTC, stands in for a missing or unknown one. */
  @OptionalText() timeZone?: string;
}

export class PageSummaryBody implements PageSummary {
  id!: string;
  username!: string;
  displayName!: string;
  profilePicture!: string | null;
  state!: PageState;
  role!: Role;
  /** Then the page is deleted with your account, and you cannot leave it. */
  isOnlyOwner!: boolean;
  memberCount!: number;
}
