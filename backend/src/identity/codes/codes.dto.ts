import type { Contact } from '../../../../domain/api/auth';
import { OptionalText } from '../../platform/http/validation';

export class VerifyRequest implements Contact {
  @OptionalText() email?: string;
  /** In place of `email`. */
  @OptionalText() phone?: string;
  @OptionalText() code?: string;
  /** From the mailed link's fragment, in place of all the others. */
  @OptionalText() token?: string;
}
