import { type Credentials, FILL_IN_ALL_FIELDS, type PageNames } from '@domain/accounts/credentials';
import { CaptchaRequest, SignInRequest } from '../identity/auth.dto';
import { OptionalText, Text } from '../platform/http/validation';

export class RegisterRequest extends SignInRequest implements PageNames {
  @Text(FILL_IN_ALL_FIELDS) username!: string;
  @Text(FILL_IN_ALL_FIELDS) displayName!: string;
  /** An IANA name. UTC stands in for a missing or unknown one. */
  @OptionalText() timeZone?: string;
  /** From the operator, where sign-ups are by invitation. */
  @OptionalText() invitation?: string;
  /** With `phone`. Without it, a code is sent there, and the answer is the refusal `code_required`. */
  @OptionalText() code?: string;
}

export class FinishSignUpRequest extends CaptchaRequest implements PageNames {
  /** From the refusal `username_required`. */
  @Text() ticket!: string;
  @Text(FILL_IN_ALL_FIELDS) username!: string;
  @Text(FILL_IN_ALL_FIELDS) displayName!: string;
  @OptionalText() timeZone?: string;
  /** From the operator, where sign-ups are by invitation. */
  @OptionalText() invitation?: string;
}

export class JoinRequest extends CaptchaRequest implements Credentials {
  @Text(FILL_IN_ALL_FIELDS) email!: string;
  @Text(FILL_IN_ALL_FIELDS) password!: string;
  /** From an invitation. */
  @Text() token!: string;
}
