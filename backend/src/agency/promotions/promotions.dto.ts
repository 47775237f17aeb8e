import { IsArray, IsIn, IsOptional, IsString } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Optional, OptionalText, Text, TextList } from '@backend/platform/http/validation';
import { PROMOTION_POSITIONS, type PromotionPosition } from '@domain/agency/promotion';
import type { NewBlock } from '@domain/api/blocks';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/agency.generated';
import { msg as requestMsg } from '@domain/messages/request.generated';

const PAGES = msg.choosePages({ max: LIMITS.pages });
const BLOCKS = msg.promotionNeedsBlocks({ max: LIMITS.promotedBlocks });

class PlacingRequest {
  /** The default is `top`. */
  @Optional() @IsIn(PROMOTION_POSITIONS) position?: PromotionPosition;
  /** Like `2027-06-04T18:00+02:00`. Without an offset it is in UTC. Null, the default, is now. */
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) startAt?: string | null;
  /** Null, the default, is until it is withdrawn. */
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) endAt?: string | null;
}

export class PromotionRequest extends PlacingRequest {
  /** For its report and the pages' History. Visitors do not see it. */
  @Text() name!: string;
  @TextList(PAGES) pageIds!: string[];
  /** As `POST /api/blocks` takes them. The server chooses their ids. */
  @IsArray(saying(BLOCKS)) blocks!: NewBlock[];
}

export class PromotionChangesRequest extends PlacingRequest {
  @OptionalText() name?: string;
  @Optional() @TextList(PAGES) pageIds?: string[];
  /** All of them. One that keeps its `id` keeps its clicks, and any edits that a page has made to it. */
  @Optional() @IsArray(saying(BLOCKS)) blocks?: NewBlock[];
}
