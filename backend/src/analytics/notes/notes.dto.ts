import { OptionalFlag, OptionalText, Text } from '@backend/platform/http/validation';

export class AddNoteRequest {
  /** In the page's time zone, like `2025-03-31`. */
  @Text() day!: string;
  /** At most 140 characters. */
  @Text() text!: string;
  /** Whether a client's report shows it. By default it does not. */
  @OptionalFlag() isShared?: boolean;
}

export class UpdateNoteRequest {
  @OptionalText() day?: string;
  @OptionalText() text?: string;
  @OptionalFlag() isShared?: boolean;
}
