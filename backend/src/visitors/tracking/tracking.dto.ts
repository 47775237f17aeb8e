import { IsIn, IsInt, IsNumber, IsOptional, IsString, IsUUID, Min } from 'class-validator';
import { IgnoresUnknownFields, Text } from '@backend/platform/http/validation';
import { BEACON_TYPES, type Beacon } from '@domain/api/tracking';

// Pages stay open across upgrades, so a beacon may come from an older or newer tracker.
@IgnoresUnknownFields()
export class TrackRequest implements Beacon {
  /** A UUID. A resent report counts once. */
  @IsUUID('loose') id!: string;
  @Text() pageId!: string;
  @IsIn(BEACON_TYPES) type!: 'view' | 'click' | 'leave';
  /** A random id that the browser keeps. */
  @IsOptional() @IsString() anonId?: string;
  /** Required for a click. */
  @IsOptional() @IsString() linkId?: string;
  /** Only its host is kept. */
  @IsOptional() @IsString() referrer?: string;
  /** Only its `utm_*` parameters are kept. */
  @IsOptional() @IsString() pageUrl?: string;
  /** Like `390x844`. */
  @IsOptional() @IsString() screenResolution?: string;
  /** The version that the visitor saw. A click counts if its link was on that one. */
  @IsOptional() @Min(0) @IsInt() pageVersion?: number;
  /** The `id` of the view that this belongs to. */
  @IsOptional() @IsUUID('loose') viewId?: string;
  /** `a` or `b`: the side of an A/B test that was on screen. */
  @IsOptional() @IsString() variant?: string;
  /** How long the page has been visible in that view. */
  @IsOptional() @Min(0) @IsNumber() visibleMs?: number;
}
