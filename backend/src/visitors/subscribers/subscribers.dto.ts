import { IsIn, MaxLength } from 'class-validator';
import {
  IgnoresUnknownFields,
  Offset,
  Optional,
  OptionalText,
  PageSize,
  Text,
} from '@backend/platform/http/validation';
import { SUBSCRIBER_STATUSES, type SubscriberStatus } from '@domain/api/subscribers';

// Pages stay open across upgrades, and a creator may put a form of their own on another site.
@IgnoresUnknownFields()
export class SubscribeRequest {
  @Text() pageId!: string;
  /** A sign-up form that the page shows. */
  @Text() blockId!: string;
  @Text() email!: string;
  @OptionalText() name?: string;
  /** The wording that was shown. If the form's has changed since, the sign-up is refused. */
  @OptionalText() consent?: string;
  /** Leave it empty: it is a trap for robots. */
  @OptionalText() homepage?: string;
  /** These two name the source, as in a tracking report. */
  @OptionalText() referrer?: string;
  @OptionalText() pageUrl?: string;
}

export class SelectionQuery {
  /** The default is `subscribed`. */
  @Optional() @IsIn([...SUBSCRIBER_STATUSES, 'all']) status?: SubscriberStatus | 'all';
  /** Any part of an address or a name. */
  @OptionalText() @MaxLength(254) search?: string;
}

export class SubscribersQuery extends SelectionQuery {
  @Offset() offset?: string;
  /** From 1 to 200. The default is 50. */
  @PageSize() limit?: string;
}
