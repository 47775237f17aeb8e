import { type Credentials, FILL_IN_ALL_FIELDS } from '../../../domain/accounts/credentials';
import type { SignedIn, UserView } from '../../../domain/api/auth';
import { ProfileBody } from '../platform/http/profile.dto';
import { Text } from '../platform/http/validation';
import { AssistantBody } from './assistant.dto';

export class SignInRequest implements Credentials {
  @Text(FILL_IN_ALL_FIELDS) email!: string;
  @Text(FILL_IN_ALL_FIELDS) password!: string;
}

export class UserBody extends ProfileBody implements UserView {
  id!: string;
  /** Of your first page, whose profile this has too. Empty if you have none. */
  pageId!: string;
  email!: string;
  /** False for someone who was only invited, on a site that takes no sign-ups. */
  mayCreatePages!: boolean;
  assistant!: AssistantBody;
}

export class SignedInBody implements SignedIn {
  accessToken!: string;
  user!: UserBody;
}
