import { type Credentials, FILL_IN_ALL_FIELDS, type Registration } from '../../../domain/accounts/credentials';
import type { Registered, SignedIn, UserView } from '../../../domain/api/auth';
import { ProfileBody } from '../platform/http/profile.dto';
import { OptionalText, Text } from '../platform/http/validation';
import { AssistantBody } from './assistant.dto';

export class SignInRequest implements Credentials {
  @Text(FILL_IN_ALL_FIELDS) email!: string;
  @Text(FILL_IN_ALL_FIELDS) password!: string;
}

export class RegisterRequest extends SignInRequest implements Registration {
  @Text(FILL_IN_ALL_FIELDS) username!: string;
  @Text(FILL_IN_ALL_FIELDS) displayName!: string;
  /** An IANA name. UTC stands in for a missing or unknown one. */
  @OptionalText() timeZone?: string;
}

export class UserBody extends ProfileBody implements UserView {
  id!: string;
  pageId!: string;
  email!: string;
  /** False for someone who was only invited, on a site that takes no sign-ups. */
  mayCreatePages!: boolean;
  assistant!: AssistantBody;
}

export class RegisteredBody implements Registered {
  /** Absent while the address awaits confirmation. */
  accessToken?: string;
  user!: UserBody;
  /** While it does: whether the mail went out. */
  confirmationSent?: boolean;
}

export class SignedInBody implements SignedIn {
  accessToken!: string;
  user!: UserBody;
}
