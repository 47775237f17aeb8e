import { IsIn, IsOptional, IsString } from 'class-validator';
import { LINK_DISPLAYS, type LinkDisplay } from '@domain/blocks/kinds/link';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { LINK_TYPES, type LinkInput, type LinkType } from '@domain/page/link';
import type { Schedule } from '@domain/page/schedule';
import { type SocialLinkChanges } from '@domain/page/social-link';
import { saying } from '../platform/http/field-rules';
import {
  Fields,
  Optional,
  OptionalBlockId,
  OptionalFlag,
  OptionalText,
  Text,
  TextList,
} from '../platform/http/validation';

class LinkOptions {
  @OptionalText() description?: string;
  @Optional() @IsIn(LINK_TYPES) type?: LinkType;
  /** False hides it from visitors. */
  @OptionalFlag() isActive?: boolean;
  /** Auto-sort leaves it where it is. */
  @OptionalFlag() isPinned?: boolean;
  /** From `POST /api/pictures?use=thumbnail` or `POST /api/links/lookup`. Null removes it. */
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) thumbnailId?: string | null;
  /** One emoji, shown when there is no thumbnail. */
  @OptionalText() icon?: string;
  /** `player` needs an address on YouTube, Spotify, SoundCloud, Vimeo or Apple Music. */
  @Optional() @IsIn(LINK_DISPLAYS) display?: LinkDisplay;
  /** When it shows, with times like `2025-06-01T18:00` in the given zone or with an offset. Null removes it. */
  @Optional() scheduling?: Schedule | null;
}

export class AddLinkRequest extends LinkOptions {
  /** Choose one, such as a UUID, to make the request safe to repeat. */
  @OptionalBlockId() id?: string;
  @Text(requestMsg.titleRequired) title!: string;
  /** A web address, an e-mail address or a phone number. Required, except for the type `heading`. */
  @OptionalText() url?: string;
}

export class UpdateLinkRequest extends LinkOptions implements LinkInput {
  @OptionalText() title?: string;
  /** A web address, an e-mail address or a phone number. */
  @OptionalText() url?: string;
  /** The values that you last read, by field. If the change would overwrite any other, it is refused with 409 `changed_meanwhile`. */
  @Optional() @Fields() expected?: Record<string, unknown>;
}

export class AddSocialLinkRequest {
  /** Choose one, such as a UUID, to make the request safe to repeat. */
  @OptionalBlockId() id?: string;
  @Text(ruleMsg.platformAndUsernameRequired) platform!: string;
  /** A handle or a profile's address. */
  @Text(ruleMsg.platformAndUsernameRequired) username!: string;
  @OptionalFlag() isActive?: boolean;
}

export class UpdateSocialLinkRequest implements SocialLinkChanges {
  @OptionalText() platform?: string;
  @OptionalText() username?: string;
  @OptionalFlag() isActive?: boolean;
  /** The values that you last read, by field. If the change would overwrite any other, it is refused with 409 `changed_meanwhile`. */
  @Optional() @Fields() expected?: Record<string, unknown>;
}

export const LinkIds = () => TextList(requestMsg.mustBeLinkIds);

export class ReorderRequest {
  /** Every id of the list, once, in the new order. */
  @LinkIds() ids!: string[];
}
