import { IgnoresUnknownFields, OptionalText, Text } from '@backend/platform/http/validation';

// Pages stay open across upgrades, and a creator may put a form of their own on another site.
@IgnoresUnknownFields()
export class VisitorFormRequest {
  @Text() pageId!: string;
  /** A block that the page shows. */
  @Text() blockId!: string;
  /** Leave it empty: it is a trap for robots. */
  @OptionalText() homepage?: string;
  /** These five say whose result it is, as in a tracking report. */
  @OptionalText() referrer?: string;
  @OptionalText() pageUrl?: string;
  @OptionalText() anonId?: string;
  @OptionalText() variant?: string;
  @OptionalText() pageVersion?: string;
}
