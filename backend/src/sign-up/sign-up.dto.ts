import { type Credentials, type PageNames } from '@domain/accounts/credentials';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { CaptchaRequest, SignInRequest } from '../identity/auth.dto';
import { OptionalText, Text } from '../platform/http/validation';

export class RegisterRequest extends SignInRequest implements PageNames {
  @Text(ruleMsg.fieldsRequired()) username!: string;
  @Text(ruleMsg.fieldsRequired()) displayName!: string;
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
  @Text(ruleMsg.fieldsRequired()) username!: string;
  @Text(ruleMsg.fieldsRequired()) displayName!: string;
  @OptionalText() timeZone?: string;
  /** From the operator, where sign-ups are by invitation. */
  @OptionalText() invitation?: string;
}

export class JoinRequest extends CaptchaRequest implements Credentials {
  @Text(ruleMsg.fieldsRequired()) email!: string;
  @Text(ruleMsg.fieldsRequired()) password!: string;
  /** From an invitation. */
  @Text() token!: string;
}
