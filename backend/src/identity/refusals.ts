import { Refusal } from '@domain/refusal';

export const methodOff = (what: string) => new Refusal('conflict', 'method_off', `This site has not set up ${what}`);

/** `forbidden` is for a caller who is signed in, and stays so. */
export const wrongCode = (kind: 'unauthenticated' | 'forbidden') =>
  new Refusal(kind, 'code_invalid', 'That code is wrong, has expired or was already used');
