import { IsIn, MaxLength } from 'class-validator';
import { Offset, Optional, OptionalText, PageSize, Text } from '@backend/platform/http/validation';
import { SUBSCRIBER_STATUSES, type SubscriberStatus } from '@domain/api/subscribers';
import { VisitorFormRequest } from '../forms/form.dto';

export class SubscribeRequest extends VisitorFormRequest {
  @Text() email!: string;
  @OptionalText() name?: string;
  /** The wording that was shown. If the form's has changed since, the sign-up is refused. */
  @OptionalText() consent?: string;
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

export class ListImportQuery {
  /** How these people agreed to get your mail. It is recorded with each of them. */
  @Text() consent!: string;
  /** Without `true`, it only counts. */
  @Optional() @IsIn(['true', 'false']) apply?: 'true' | 'false';
}
