import type { Contact } from '@domain/api/auth';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { OptionalText, Text } from '../platform/http/validation';

export class CaptchaRequest {
  /** Where the site asks for one: base64 of the JSON `{challenge, solution}`, for a challenge from /api/auth/captcha. */
  @OptionalText() captchaToken?: string;
}

export class ContactRequest extends CaptchaRequest implements Contact {
  @OptionalText() email?: string;
  /** In place of `email`. */
  @OptionalText() phone?: string;
}

export class SignInRequest extends ContactRequest {
  @Text((_field, { email }) => (email ? ruleMsg.fieldsRequired() : ruleMsg.contactAndPasswordRequired()))
  password!: string;
}

export class ChallengeRequest {
  /** From the refusal `second_factor_required`. */
  @Text() challenge!: string;
  /** From the authenticator app, or a recovery code. */
  @Text() code!: string;
}
