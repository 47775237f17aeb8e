import { IsArray, IsString } from 'class-validator';
import { MayBeEmpty, Optional, OptionalText, Text } from '@backend/platform/http/validation';

const LIST_OF_IDS = { message: 'pageIds must be a list of page ids' };

export class DeleteAccountRequest {
  /** Not needed within 10 minutes of POST /api/auth/reauthenticate. */
  @OptionalText() password?: string;
  /** The pages that you expect to go with it. If those that you alone own are any others, nothing is deleted. */
  @Optional() @IsArray(LIST_OF_IDS) @IsString({ ...LIST_OF_IDS, each: true }) pageIds?: string[];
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
