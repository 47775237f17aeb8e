import { IsIn } from 'class-validator';
import { type Credentials, FILL_IN_ALL_FIELDS } from '../../../../domain/accounts/credentials';
import { LINK_KINDS, type LinkKind, type MailedLink } from '../../../../domain/api/auth';
import { OptionalText, Text } from '../../platform/http/validation';
import { CaptchaRequest } from '../auth.dto';

export class EmailRequest extends CaptchaRequest {
  @Text('You must provide an email') email!: string;
}

export class CorrectEmailRequest implements Credentials {
  @Text(FILL_IN_ALL_FIELDS) email!: string;
  @Text(FILL_IN_ALL_FIELDS) password!: string;
  @Text() newEmail!: string;
}

export class LinkRequest {
  /** From the link's fragment. */
  @Text() token!: string;
}

export class ConfirmRequest extends LinkRequest {
  /** Replaces the one that was given at sign-up. */
  @OptionalText() password?: string;
}

export class CheckLinkRequest extends LinkRequest {
  @IsIn(LINK_KINDS) kind!: LinkKind;
}

export class MailedLinkBody implements MailedLink {
  email!: string;
  /** Whether using the link ends the account's present password. */
  needsPassword!: boolean;
  /** How many API keys end with it. */
  keyCount!: number;
}

export class ResetPasswordRequest extends LinkRequest {
  @Text() password!: string;
}

export class ChangePasswordRequest {
  /** Not needed within 10 minutes of POST /api/auth/reauthenticate. */
  @OptionalText() currentPassword?: string;
  @Text() password!: string;
}
