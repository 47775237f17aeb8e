import { IsIn } from 'class-validator';
import { Optional, OptionalText, Text, TextList } from '@backend/platform/http/validation';
import { type Credentials } from '@domain/accounts/credentials';
import { LINK_KINDS, type LinkKind } from '@domain/api/auth';
import { msg } from '@domain/messages/account.generated';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { CaptchaRequest } from '../auth.dto';

export class EmailRequest extends CaptchaRequest {
  @Text(msg.emailRequired()) email!: string;
}

export class CorrectEmailRequest implements Credentials {
  @Text(ruleMsg.fieldsRequired()) email!: string;
  @Text(ruleMsg.fieldsRequired()) password!: string;
  @Text() newEmail!: string;
}

class LinkRequest {
  /** From the link's fragment. */
  @Text() token!: string;
}

class NewPasswordLinkRequest extends LinkRequest {
  /** The ids of the `waysIn` from /api/auth/check-link that are yours. The rest end with the old password. */
  @Optional() @TextList(requestMsg.mustBeIds) keep?: string[];
}

export class ConfirmRequest extends NewPasswordLinkRequest {
  /** Replaces the one that was given at sign-up. */
  @OptionalText() password?: string;
}

export class CheckLinkRequest extends LinkRequest {
  @IsIn(LINK_KINDS) kind!: LinkKind;
}

export class ResetPasswordRequest extends NewPasswordLinkRequest {
  @Text() password!: string;
}

export class ChangePasswordRequest {
  /** Not needed within 10 minutes of POST /api/auth/reauthenticate. */
  @OptionalText() currentPassword?: string;
  @Text() password!: string;
}
