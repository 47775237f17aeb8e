import type { DraftPlan } from '../../../../domain/api/page';
import { MayBeEmpty, Optional, OptionalFlag, OptionalText } from '../../platform/http/validation';
import { Version } from '../history/history.dto';

@MayBeEmpty()
export class StartDraftRequest {
  /** Begin with the page as it was at this version. That replaces the content of a draft that has begun. */
  @Optional() @Version() fromVersion?: number;
  /** Take the draft that the page had at `fromVersion`. */
  @OptionalFlag() fromDraft?: boolean;
}

@MayBeEmpty()
export class PublishDraftRequest {
  /** Like `2025-06-01T00:00`, in the page's time zone or with an offset. The default is now. */
  @OptionalText() at?: string;
  /** When the page from before the switch is to return. */
  @OptionalText() until?: string;
}

export class DraftPlanBody implements DraftPlan {
  publishAt!: string | null;
  goBackAt!: string | null;
  /** How often the live content has changed since the draft began. Publishing it replaces those changes. */
  liveChanges!: number;
}

export class DraftBody extends DraftPlanBody {
  /** Shows the draft to anyone who has it, until the draft is published or discarded. */
  previewUrl!: string;
}
