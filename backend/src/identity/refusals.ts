import { msg } from '@domain/messages/account.generated';
import type { Message } from '@domain/messages/message';
import { Refusal } from '@domain/refusal';

export const methodOff = (reason: Message) => new Refusal('conflict', 'method_off', reason);

/** `forbidden` is for a caller who is signed in, and stays so. */
export const wrongCode = (kind: 'unauthenticated' | 'forbidden') =>
  new Refusal(kind, 'code_invalid', msg.codeInvalid());
