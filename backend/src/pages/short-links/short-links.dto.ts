import { IsArray, IsIn, IsOptional, IsString } from 'class-validator';
import { Optional, OptionalFlag, OptionalText, Text } from '@backend/platform/http/validation';
import type { RoutingRule } from '@domain/short-links/short-link';

class ShortLinkOptions {
  /** Names it in reports. */
  @OptionalText() title?: string;
  /** Up to 20. The first that fits a visitor wins over `url`. */
  @Optional() @IsArray() rules?: RoutingRule[];
  /** Like `2030-03-01T18:00`, in the page's time zone or with an offset. */
  @IsOptional() @IsString() expiresAt?: string | null;
  /** Where it leads once it has expired. By default, to the page. */
  @OptionalText() fallbackUrl?: string;
  /** Whether the `utm_` parameters that it was opened with go on. By default, they do. */
  @OptionalFlag() passesTags?: boolean;
  /** These three are added where neither the destination nor the visitor has them. */
  @OptionalText() utmSource?: string;
  @OptionalText() utmMedium?: string;
  @OptionalText() utmCampaign?: string;
}

export class NewShortLinkRequest extends ShortLinkOptions {
  /** Up to 64 letters, digits, hyphens or underscores, in any case. It cannot be changed. */
  @Text() slug!: string;
  @Text() url!: string;
}

export class UpdateShortLinkRequest extends ShortLinkOptions {
  @OptionalText() url?: string;
}

export class ShortLinkImportQuery {
  /** Without `true`, nothing changes. */
  @Optional() @IsIn(['true', 'false']) apply?: 'true' | 'false';
}
