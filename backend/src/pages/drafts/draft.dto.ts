import { Matches } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Fields, MayBeEmpty, Optional, OptionalFlag, OptionalText } from '@backend/platform/http/validation';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { VERSION, Version } from '../history/history.dto';

@MayBeEmpty()
export class StartDraftRequest {
  /** Begin with the page as it was at this version. That replaces the content of a draft that has begun. */
  @Optional() @Version() fromVersion?: number;
  /** Take the changes of the draft that the page had at `fromVersion`. */
  @OptionalFlag() fromDraft?: boolean;
}

@MayBeEmpty()
export class PublishDraftRequest {
  /** Like `2025-06-01T00:00`, in the page's time zone or with an offset. The default is now. */
  @OptionalText() at?: string;
  /** When the draft's changes are to be taken back. */
  @OptionalText() until?: string;
  /**
   * `draft` or `live` for the id of each of the draft's `conflicts`. One without an answer is then refused. Without
   * this, the draft wins them all, and History says so.
   */
  @Optional() @Fields() choices?: Record<string, unknown>;
}

export class CancelRevertRequest {
  /** The `publishedIn` of one of the page's `reverts`. The default is all of them. */
  @Optional() @Matches(VERSION, saying(requestMsg.mustBeVersion)) publishedIn?: string;
}
