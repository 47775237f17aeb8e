import { notAnEmail, parseEmail } from '../accounts/email';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { parseText } from '../text';

const MAX_NAME_LENGTH = 100;

/** Stricter than for an account: nobody's list wants an address without a real domain. */
export function parseSubscriberEmail(input: string): string {
  const email = parseEmail(input);
  if (!/@([^.]+\.)+[^.]{2,}$/.test(email)) throw notAnEmail(msg.typoNoEnding());
  return email;
}

/** Junk puts its advertisement in the name, in the hope that it will be mailed. */
export function parseSubscriberName(input: string): string {
  const name = parseText(input, { label: msg.labelName(), code: 'name', max: MAX_NAME_LENGTH });
  if (/:\/\/|www\./i.test(name)) throw invalid('name_invalid', msg.nameHasAddress());
  return name;
}

export const parseImportConsent = (input: string) =>
  parseText(input, { label: msg.labelImportConsent(), code: 'consent', max: 500, required: true });
