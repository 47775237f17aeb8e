import { msg } from '../messages/assistant.generated';
import type { Message } from '../messages/message';
import { toTenths } from '../traffic/headlines';

/** A message, or text that is shown as it is. */
export type Phrase = Message | string;

/** Strings the parts that are there together, with a message that joins two. */
export function joined(pair: typeof msg.lines, parts: (Phrase | false | null | undefined)[]): Phrase {
  const [first = '', ...others] = parts.flatMap((part) => part || []);
  return others.reduce((sofar, second) => pair({ first: sofar, second }), first);
}

export const percent = (value: number) => msg.percent({ value: toTenths(value) });

export const quoted = (text: Phrase) => msg.quoted({ text });
