import { IsIn } from 'class-validator';
import type { MailedLink } from '../../../domain/api/auth';
import { OptionalText, Text } from '../platform/http/validation';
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

export class ConfirmRequest extends LinkRequest {
  /** Replaces the one that was given at sign-up. */
  @OptionalText() password?: string;
}

export class CheckLinkRequest extends LinkRequest {
  @IsIn(['confirm', 'reset']) kind!: 'confirm' | 'reset';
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
  @Text() currentPassword!: string;
  @Text() password!: string;
}
