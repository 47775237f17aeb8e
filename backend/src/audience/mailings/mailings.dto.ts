import { IsOptional, IsString } from 'class-validator';
import {
  MayBeEmpty,
  Offset,
  Optional,
  OptionalFlag,
  OptionalText,
  Text,
  TextList,
} from '@backend/platform/http/validation';
import { msg } from '@domain/messages/audience.generated';

export class ListMailingsRequest {
  @Offset() offset?: string;
}

class MailingOptions {
  /** Up to 20 blocks of the page, to show below the text. */
  @Optional() @TextList(msg.mustBeBlockIds) blockIds?: string[];
  /** Only for those who used this sign-up block. By default, and with null, it is for all. */
  @IsOptional() @IsString() formId?: string | null;
  /** The sender's name and postal address. By default, that of the latest mailing. */
  @OptionalText() legalLine?: string;
  /** Replies go to the address of whoever sends it. */
  @OptionalFlag() allowsReplies?: boolean;
}

export class NewMailingRequest extends MailingOptions {
  @Text() subject!: string;
  /** Markdown, as in a text block, of up to 20,000 characters. */
  @Text() text!: string;
}

export class UpdateMailingRequest extends MailingOptions {
  @OptionalText() subject?: string;
  @OptionalText() text?: string;
}

@MayBeEmpty()
export class SendMailingRequest {
  /** Like `2030-03-01T18:00`, in the page's time zone or with an offset. By default, now. */
  @OptionalText() at?: string;
}
