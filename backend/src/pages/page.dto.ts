import { IsIn, IsOptional, IsString, ValidateIf } from 'class-validator';
import { msg as requestMsg } from '@domain/messages/request.generated';
import type { PageChanges } from '@domain/page/commands';
import { type Header, HEADERS } from '@domain/page/page-fields';
import { saying } from '../platform/http/field-rules';
import { Fields, Optional, OptionalFlag, OptionalText, Text } from '../platform/http/validation';

export class UpdatePageRequest implements PageChanges {
  @OptionalText() username?: string;
  @OptionalText() displayName?: string;
  @OptionalText() bio?: string;
  /** For search results and shared previews. Empty means that the name is used. */
  @OptionalText() seoTitle?: string;
  /** Empty means that the bio is used. */
  @OptionalText() seoDescription?: string;
  /** An IANA name. Statistics count days in it. */
  @OptionalText() timeZone?: string;
  @OptionalFlag() isPublished?: boolean;
  /** `en`, `de`, `es`, `fr`, `pt`, `ja` or `ar`, with or without a region, as in `en-GB`. */
  @OptionalText() language?: string;
  @Optional() @IsIn(HEADERS) header?: Header;
  /** From `POST /api/pictures?use=header`. Null removes it. */
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) headerPictureId?: string | null;
  /** On a wide screen, the header stands beside the blocks. */
  @OptionalFlag() hasTwoColumns?: boolean;
  @OptionalFlag() showShare?: boolean;
  /** Search engines are told of an organisation, and not a person. */
  @OptionalFlag() isBusiness?: boolean;
  /** Any of the page's `settings`. Those left out stay as they are. */
  @Optional() @Fields() settings?: Record<string, unknown>;
  /** The values that you last read, by field. If the change would overwrite any other, it is refused with 409 `changed_meanwhile`. */
  @Optional() @Fields() expected?: Record<string, unknown>;
}

export class ChangePictureRequest {
  /** From `POST /api/pictures`. Null removes the picture. */
  @ValidateIf((_request, value) => value !== null) @Text() pictureId!: string | null;
}
