import { OptionalText, Text } from '../platform/http/validation';

export class CreatePageRequest {
  @Text() username!: string;
  @Text() displayName!: string;
  /** The id of a page that you may edit. Its content and look are copied, and never its statistics or members. */
  @OptionalText() copyFrom?: string;
  /** An IANA name. The copied page's, or else UTC, stands in for a missing or unknown one. */
  @OptionalText() timeZone?: string;
}
