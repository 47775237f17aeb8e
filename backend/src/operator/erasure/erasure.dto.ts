import { MayBeEmpty, Optional, OptionalText, Text, TextList } from '@backend/platform/http/validation';
import { msg as requestMsg } from '@domain/messages/request.generated';

export class DeleteAccountRequest {
  /** Not needed within 10 minutes of POST /api/auth/reauthenticate. */
  @OptionalText() password?: string;
  /** The pages that you expect to go with it. If those that you alone own are any others, nothing is deleted. */
  @Optional() @TextList(requestMsg.mustBePageIds) pageIds?: string[];
}

@MayBeEmpty()
export class DeletePageRequest {
  /** Not needed within 10 minutes of signing in or reauthenticating. */
  @OptionalText() password?: string;
}

export class EraseStatisticsRequest {
  /** The page's, to confirm. */
  @Text() username!: string;
}
