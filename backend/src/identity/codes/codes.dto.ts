import { OptionalText } from '@backend/platform/http/validation';
import type { Contact } from '@domain/api/auth';

export class VerifyRequest implements Contact {
  @OptionalText() email?: string;
  /** In place of `email`. */
  @OptionalText() phone?: string;
  @OptionalText() code?: string;
  /** From the mailed link's fragment, in place of all the others. */
  @OptionalText() token?: string;
}
