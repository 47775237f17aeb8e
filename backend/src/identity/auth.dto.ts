import { ApiProperty } from '@nestjs/swagger';
import { CONTACT_AND_PASSWORD_REQUIRED, FILL_IN_ALL_FIELDS } from '../../../domain/accounts/credentials';
import type { Contact, Provider, SignedIn, SignInMethods, UserView } from '../../../domain/api/auth';
import { ProfileBody } from '../platform/http/profile.dto';
import { OptionalText, Text } from '../platform/http/validation';
import { AssistantBody } from './assistant.dto';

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
  @Text(({ object }) => ('email' in object && object.email ? FILL_IN_ALL_FIELDS : CONTACT_AND_PASSWORD_REQUIRED))
  password!: string;
}

export class ChallengeRequest {
  /** From the refusal `second_factor_required`. */
  @Text() challenge!: string;
  /** From the authenticator app, or a recovery code. */
  @Text() code!: string;
}

export class ProviderBody implements Provider {
  id!: string;
  name!: string;
  /** The email domains that it signs in. */
  domains!: string[];
}

export class MethodsBody implements SignInMethods {
  emailCodes!: boolean;
  phone!: boolean;
  /** `unused` until someone has added one. `off` where the site's address rules them out. */
  passkeys!: 'off' | 'unused' | 'used';
  providers!: ProviderBody[];
  solana!: boolean;
  captcha!: boolean;
}

export class UserBody extends ProfileBody implements UserView {
  id!: string;
  /** Of your first page, whose profile this has too. Empty if you have none. */
  pageId!: string;
  /** Empty if you have none. */
  email!: string;
  /** Your address, or else your phone number, or else what you signed up with. */
  accountName!: string;
  /** False for someone who was only invited, on a site that takes no sign-ups. */
  mayCreatePages!: boolean;
  /** Only for an operator. */
  @ApiProperty({ type: Boolean, required: false }) isOperator?: true;
  assistant!: AssistantBody;
}

export class SignedInBody implements SignedIn {
  accessToken!: string;
  user!: UserBody;
}
