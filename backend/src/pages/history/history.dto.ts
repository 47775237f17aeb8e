import { applyDecorators } from '@nestjs/common';
import { IsIn, IsInt, Matches, Max, Min } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Optional, OptionalText, PageSize, Text } from '@backend/platform/http/validation';
import { msg as requestMsg } from '@domain/messages/request.generated';

export const VERSION = /^[1-9]\d{0,14}$/;

export class HistoryRequest {
  /** Only changes older than this version. */
  @Optional() @Matches(VERSION, saying(requestMsg.mustBeVersion)) before?: string;
  /** From 1 to 200. The default is 50. */
  @PageSize()
  limit?: string;
}

export class PastPageRequest {
  /** With `true`, the draft that the page had at that version. */
  @Optional() @IsIn(['true', 'false']) draft?: 'true' | 'false';
  /** The moment whose items its feeds show, like `2030-03-01T18:00Z`. By default, that of the version. */
  @OptionalText() at?: string;
}

const A_VERSION = saying(requestMsg.mustBeVersion);

export const Version = () =>
  applyDecorators(Max(Number.MAX_SAFE_INTEGER, A_VERSION), Min(1, A_VERSION), IsInt(A_VERSION));

export class RestoreRequest {
  @Version() version!: number;
}

export class UndoRequest {
  /** The `Idempotency-Key` of the request that made the change. */
  @Text() key!: string;
}
