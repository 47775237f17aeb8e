import { IsIn, IsOptional, IsString, IsTimeZone } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Optional, OptionalFlag, OptionalText } from '@backend/platform/http/validation';
import type { BrandingChanges } from '@domain/community/branding';
import { msg } from '@domain/messages/request.generated';

export class BrandingRequest implements BrandingChanges {
  /** Empty brings back "Linkfold". */
  @OptionalText() name?: string;
  /** The app darkens it as far as text needs. */
  @IsOptional() @IsString(saying(msg.mustBeTextOrNull)) color?: string | null;
  /** `en`, `de`, `es`, `fr`, `pt`, `ja` or `ar`. */
  @IsOptional() @IsString(saying(msg.mustBeTextOrNull)) language?: string | null;
  /** Markdown, of up to 5,000 characters. Empty brings back the landing page. */
  @OptionalText() frontPage?: string;
  @OptionalFlag() hasDirectory?: boolean;
}

export class InvitePeopleRequest {
  /** Without `true`, it only says what each row would do. */
  @Optional() @IsIn(['true', 'false']) apply?: 'true' | 'false';
  /** For their pages. The default is UTC. */
  @Optional() @IsTimeZone() timeZone?: string;
}
