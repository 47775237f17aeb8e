import { IsIn } from 'class-validator';
import { Fields, Optional, OptionalText, Text } from '@backend/platform/http/validation';
import type { Contact } from '@domain/api/auth';

/** One of these. */
class ExternalProofRequest {
  /** `{provider, query}`, as for /api/auth/sso/finish. */
  @Optional() @Fields() sso?: Record<string, unknown>;
  /** `{chain, message, signature}`, as for /api/auth/web3. */
  @Optional() @Fields() web3?: Record<string, unknown>;
}

export class LinkIdentityRequest extends ExternalProofRequest implements Contact {
  @OptionalText() email?: string;
  @OptionalText() phone?: string;
  /** With `email` or `phone`, from /api/auth/identities/code. */
  @OptionalText() code?: string;
}

export class ChangeEmailRequest {
  @Text() email!: string;
  /** From /api/auth/email/code. */
  @Text() code!: string;
}

export class ViaRequest {
  @IsIn(['email', 'phone']) via!: 'email' | 'phone';
}

export class ReauthenticateRequest extends ExternalProofRequest {
  @OptionalText() password?: string;
  /** From the authenticator app, or a recovery code. With `via`, the one that was sent there. */
  @OptionalText() code?: string;
  @Optional() @IsIn(['email', 'phone']) via?: 'email' | 'phone';
  /** As `response` for /api/auth/passkeys/login. */
  @Optional() @Fields() passkey?: Record<string, unknown>;
}
