import { type Message, word } from './messages/message';
import { msg } from './messages/rule.generated';

export type RefusalKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'missing'
  | 'conflict'
  | 'tooLarge'
  | 'unavailable';

/** A request that the rules turn down. Its `reason` is worded at the edge. `message` is that in English. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    readonly reason: Message,
    /** What the caller needs for its next step. */
    readonly next?: { challenge: string } | { ticket: string; displayName: string } | { confirmationSent: boolean },
  ) {
    super(word(reason, 'en'));
  }
}

export const invalid = (code: string, reason: Message) => new Refusal('invalid', code, reason);

/** A refusal that the same request would meet again, unlike one for an outage. */
export const isFinal = (error: unknown): error is Refusal => error instanceof Refusal && error.kind !== 'unavailable';

/** Runs a rule only to learn whether it refuses. */
export function refusalFrom(parse: () => unknown): Refusal | undefined {
  try {
    parse();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A rule's result, or undefined if it refuses. */
export function tryParse<Value>(parse: () => Value): Value | undefined {
  let value: Value | undefined;
  refusalFrom(() => (value = parse()));
  return value;
}

/** Says which entry of a list a refusal is about. */
export function withContext<Value>(context: Message, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(error.kind, error.code, msg.inContext({ context, reason: error.reason }))
      : error;
  }
}
