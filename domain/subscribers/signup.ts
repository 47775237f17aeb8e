import { emailKey, parseEmail } from '../accounts/credentials';
import { invalid } from '../refusal';
import { parseText } from '../text';

const MAX_NAME_LENGTH = 100;

/** Stricter than for an account: nobody's list wants an address without a real domain. */
export function parseSubscriberEmail(input: string): string {
  const email = parseEmail(input);
  if (!/@([^.]+\.)+[^.]{2,}$/.test(email)) throw invalid('email_invalid', 'Please enter a valid email address');
  return email;
}

/** Junk puts its advertisement in the name, in the hope that it will be mailed. */
export function parseSubscriberName(input: string): string {
  const name = parseText(input, { label: 'Name', code: 'name', max: MAX_NAME_LENGTH });
  if (/:\/\/|www\./i.test(name)) throw invalid('name_invalid', 'A name cannot hold a web address');
  return name;
}

/** The same for addresses that reach one inbox, as with a `+tag` or Gmail's dots. */
export function mailboxOf(email: string): string {
  const [local = '', host = ''] = emailKey(email).split('@');
  const user = local.replace(/\+.*/, '');
  return /^(gmail|googlemail)\.com$/.test(host) ? `${user.replaceAll('.', '')}@gmail.com` : `${user}@${host}`;
}
