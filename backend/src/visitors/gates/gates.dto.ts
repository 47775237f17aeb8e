import { IgnoresUnknownFields, Text } from '@backend/platform/http/validation';

@IgnoresUnknownFields()
export class UnlockRequest {
  @Text() pageId!: string;
  /** A link or a group that asks for a code. */
  @Text() blockId!: string;
  @Text() code!: string;
}
