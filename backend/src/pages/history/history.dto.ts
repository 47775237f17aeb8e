import { applyDecorators } from '@nestjs/common';
import { IsIn, IsInt, Matches, Max, Min } from 'class-validator';
import type { Change, ChangeActor, HistoryPage } from '../../../../domain/api/history';
import type { Origin } from '../../../../domain/page/events';
import { IgnoresUnknownFields, Optional, PageSize, Text } from '../../platform/http/validation';

export const VERSION = /^[1-9]\d{0,14}$/;
export const NOT_A_VERSION = 'must be a version of the page: a whole number from 1';

export class HistoryRequest {
  /** Only changes older than this version. */
  @Optional() @Matches(VERSION, { message: `before ${NOT_A_VERSION}` }) before?: string;
  /** From 1 to 200. The default is 50. */
  @PageSize()
  limit?: string;
}

// The released route took any query.
@IgnoresUnknownFields()
export class PastPageRequest {
  /** With `true`, the draft that the page had at that version. */
  @Optional() @IsIn(['true', 'false']) draft?: 'true' | 'false';
}

const A_VERSION = { message: `$property ${NOT_A_VERSION}` };

export const Version = () =>
  applyDecorators(Max(Number.MAX_SAFE_INTEGER, A_VERSION), Min(1, A_VERSION), IsInt(A_VERSION));

export class RestoreRequest {
  @Version() version!: number;
}

export class UndoRequest {
  /** The `Idempotency-Key` of the request that made the change. */
  @Text() key!: string;
}

export class ActionBody {
  isDone!: boolean;
}

export class ChangeActorBody implements ChangeActor {
  id!: string;
  /** Null once the account is deleted, and for an API key, which never sees addresses. */
  email!: string | null;
  /** The address, or else what the account is known by. Null once it is deleted, and for a key. */
  accountName!: string | null;
}

export class ChangeBody implements Change {
  /** The version of the page that it made. */
  version!: number;
  time!: string;
  origin!: Origin;
  /** The event's. */
  type!: string;
  summary!: string;
  /** Who made it. Absent for the operator and daily auto-sort. */
  actor?: ChangeActorBody;
}

export class HistoryBody implements HistoryPage {
  /** Newest first. */
  changes!: ChangeBody[];
  /** The `before` that gives the older ones, if there are any. */
  nextBefore!: number | null;
}
