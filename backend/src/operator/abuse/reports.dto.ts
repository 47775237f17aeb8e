import { OptionalText, Text } from '@backend/platform/http/validation';

export class AbuseReportRequest {
  @Text() pageId!: string;
  /** `phishing`, `spam`, `illegal`, `other`, or up to 100 characters of your own. */
  @Text() reason!: string;
  /** Up to 2,000 characters. */
  @OptionalText() details?: string;
  /** To report a draft: the token from its private link. */
  @OptionalText() preview?: string;
}
