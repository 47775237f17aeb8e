import { OptionalText, Text } from '@backend/platform/http/validation';
import type { SignedMessage, SsoCallback } from '@domain/api/auth';

export class SsoRequest {
  @OptionalText() provider?: string;
  /** Without `provider`, its domain picks one. */
  @OptionalText() email?: string;
}

export class SsoCallbackRequest implements SsoCallback {
  @Text() provider!: string;
  /** The query that the provider sent the browser back with. */
  @Text() query!: string;
}

export class IdTokenRequest {
  @Text() provider!: string;
  /** For this site's client id, with a nonce from /api/auth/nonce. */
  @Text() idToken!: string;
}

export class WalletRequest {
  /** Only `solana`. */
  @Text() chain!: string;
  @Text() address!: string;
}

export class SignedMessageRequest implements SignedMessage {
  /** Only `solana`. */
  @Text() chain!: string;
  /** From /api/auth/web3/message. */
  @Text() message!: string;
  /** Base64. */
  @Text() signature!: string;
}
