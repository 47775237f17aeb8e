import { OptionalFlag, Text } from '@backend/platform/http/validation';

export class MarkLinkRequest {
  /** As it is listed. */
  @Text() url!: string;
  /** Takes its mark away, until it has worked and broken again. */
  @OptionalFlag() isDismissed?: boolean;
  /** It is never fetched, as for a link that acts when it is opened. */
  @OptionalFlag() isLeftOut?: boolean;
}
