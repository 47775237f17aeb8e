import { Text } from '@backend/platform/http/validation';

export class OpenReportRequest {
  /** From the fragment of the link. */
  @Text() token!: string;
}
