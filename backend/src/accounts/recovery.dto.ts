import { Text } from '../http/validation';
import { SignInRequest } from './auth.dto';

export class EmailRequest {
  @Text() email!: string;
}

export class CorrectEmailRequest extends SignInRequest {
  @Text() newEmail!: string;
}

export class LinkRequest {
  /** From the link's fragment. */
  @Text() token!: string;
}

export class ResetPasswordRequest extends LinkRequest {
  @Text() password!: string;
}

export class ChangePasswordRequest {
  @Text() currentPassword!: string;
  @Text() password!: string;
}
