import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';

/** How many of a page's latest events are remembered, to recognise a repeated action or to undo one. */
export const EVENTS_REMEMBERED = 100;

/** A client names an action in the `Idempotency-Key` header. However often it is sent, it happens once. */
export const ACTION_ID = /^[ -~]{1,100}$/;

export function parseActionId(input: string): string {
  if (ACTION_ID.test(input)) return input;
  throw invalid('idempotency_key_invalid', msg.idempotencyKeyInvalid());
}
