import { IsIn, Matches, MaxLength } from 'class-validator';
import {
  type Subscriber,
  SUBSCRIBER_STATUSES,
  type SubscriberList,
  type SubscriberStatus,
  type SubscriberSummary,
} from '../../../../domain/api/subscribers';
import { IgnoresUnknownFields, Optional, OptionalText, PageSize, Text } from '../../platform/http/validation';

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

export class SubscribedBody {
  /** The sentence to show, in the page's language. */
  message!: string;
}

export class SelectionQuery {
  /** The default is `subscribed`. */
  @Optional() @IsIn([...SUBSCRIBER_STATUSES, 'all']) status?: SubscriberStatus | 'all';
  /** Any part of an address or a name. */
  @OptionalText() @MaxLength(254, { message: 'search must be at most 254 characters' }) search?: string;
}

export class SubscribersQuery extends SelectionQuery {
  @Optional() @Matches(/^\d{1,7}$/, { message: 'offset must be a whole number' }) offset?: string;
  /** From 1 to 200. The default is 50. */
  @PageSize() limit?: string;
}

export class SubscriberBody implements Subscriber {
  id!: string;
  email!: string;
  name!: string;
  /** `pending` is waiting for the address to be confirmed. */
  status!: SubscriberStatus;
  /** The wording that was agreed to. */
  consent!: string;
  consentedAt!: string;
  /** Null where the site sends no mail, and until the link in the mail is used. */
  confirmedAt!: string | null;
  source!: string;
  blockId!: string;
  /** For the foot of the mail that you send them. */
  unsubscribeUrl!: string;
}

export class SubscriberListBody implements SubscriberList {
  /** Newest first. */
  items!: SubscriberBody[];
  total!: number;
}

export class SubscriberSummaryBody implements SubscriberSummary {
  counts!: { subscribed: number; pending: number; unsubscribed: number };
  /** The 50 largest, of those who are subscribed. */
  sources!: { name: string; count: number }[];
}
