import { IsIn } from 'class-validator';
import { Offset, Optional, OptionalText, PageSize, Text } from '@backend/platform/http/validation';
import { MESSAGE_STATUSES, type MessageStatus } from '@domain/api/messages';
import { VisitorFormRequest } from '../forms/form.dto';

export class EnquiryRequest extends VisitorFormRequest {
  @Text() email!: string;
  /** Up to 5,000 characters. */
  @Text() text!: string;
  @OptionalText() name?: string;
  /** The questions that were shown, one on each line. By default, those that the block has now. */
  @OptionalText() questions?: string;
  /** To the first question, and so on. Up to 300 characters each. */
  @OptionalText() answer1?: string;
  @OptionalText() answer2?: string;
  @OptionalText() answer3?: string;
  @OptionalText() answer4?: string;
  @OptionalText() answer5?: string;
}

export class MessagesQuery {
  /** By default, all but spam. */
  @Optional() @IsIn(MESSAGE_STATUSES) status?: MessageStatus;
  @Offset() offset?: string;
  /** From 1 to 200. The default is 50. */
  @PageSize() limit?: string;
}

export class MarkMessageRequest {
  /** While one message of an address is `spam`, its next ones are too. */
  @IsIn(MESSAGE_STATUSES) status!: MessageStatus;
}
