import { IsIn, IsString, ValidateIf } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Optional, Text } from '@backend/platform/http/validation';
import { type Aspect, ASPECTS, type Goal, GOALS } from '@domain/ab-tests/ab-test';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { type Variant, VARIANTS } from '@domain/traffic/events';

export class StartTestRequest {
  @Text() blockId!: string;
  @IsIn(ASPECTS) aspect!: Aspect;
  /** `results` judges it by the block's sign-ups, enquiries or sales. The default is `clicks`. */
  @Optional() @IsIn(GOALS) goal?: Goal;
  /** What variant B has: a title, an upload's id or null, or a position from 1 among the block's neighbours. */
  @ValidateIf((_request, value) => value !== null && typeof value !== 'number')
  @IsString(saying(requestMsg.mustBeTextNumberOrNull))
  b!: string | number | null;
}

export class EndTestRequest {
  /** The variant that stays on the page. */
  @IsIn(VARIANTS) keep!: Variant;
}
