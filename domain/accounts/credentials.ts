import { msg } from '../messages/rule.generated';
import { PAGE_FIELDS } from '../page/page-fields';
import { isPhoneNumber } from '../page/phone';
import { parseUsername } from '../page/profile';
import { invalid } from '../refusal';
import { countCharacters, withAsciiDigits, withoutMarks } from '../text';
import { parseEmail, parseKnownEmail } from './email';

const MIN_PASSWORD_LENGTH = 6;
const MAX_PASSWORD_LENGTH = 1024;

export interface Credentials {
  email: string;
  password: string;
}

export interface PageNames {
  username: string;
  displayName: string;
}

export type Registration = Credentials & PageNames;

/** For a field that takes either. */
export const looksLikePhone = (text: string) => !text.includes('@') && isPhoneNumber(withoutMarks(text));

export function parseNewPassword(password: string): string {
  const length = countCharacters(password, MAX_PASSWORD_LENGTH + 1);
  if (length < MIN_PASSWORD_LENGTH) {
    throw invalid('password_too_short', msg.passwordTooShort({ min: MIN_PASSWORD_LENGTH }));
  }
  if (length > MAX_PASSWORD_LENGTH) {
    throw invalid('password_too_long', msg.passwordTooLong({ max: MAX_PASSWORD_LENGTH }));
  }
  return password;
}

/** For signing in. */
export function parseCredentials({ email, password }: Credentials): Credentials {
  if (!email.trim() || !password) throw invalid('fields_required', msg.fieldsRequired());
  return { email: parseKnownEmail(email), password };
}

export function parseNewCredentials(input: Credentials): Credentials {
  const { email, password } = parseCredentials(input);
  return { email: parseEmail(email), password: parseNewPassword(password) };
}

export function parsePageNames({ username, displayName }: PageNames): PageNames {
  if (!username.trim() || !displayName.trim()) throw invalid('fields_required', msg.fieldsRequired());
  return { username: parseUsername(username), displayName: PAGE_FIELDS.displayName.rule(displayName) };
}

export function parseRegistration(input: Registration): Registration {
  if (!input.username.trim() || !input.displayName.trim()) throw invalid('fields_required', msg.fieldsRequired());
  return { ...parseNewCredentials(input), ...parsePageNames(input) };
}

/** A code as it was typed or pasted, in the digits of any script, and without spaces, dashes or capitals. */
export const plainCode = (typed: string) =>
  withAsciiDigits(typed.slice(0, 100).normalize('NFKC'))
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
