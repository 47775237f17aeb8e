import { Fields, OptionalText, Text } from '@backend/platform/http/validation';
import { msg as requestMsg } from '@domain/messages/request.generated';

export class PasskeyRequest {
  /** What the browser's `navigator.credentials` gave, in WebAuthn's JSON form. */
  @Fields() response!: Record<string, unknown>;
}

export class NewPasskeyRequest extends PasskeyRequest {
  /** The default is the device's name. */
  @OptionalText() name?: string;
}

export class RenamePasskeyRequest {
  @Text(requestMsg.nameRequired()) name!: string;
}
