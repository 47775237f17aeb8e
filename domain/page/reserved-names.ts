import { msg } from '../messages/rule.generated';
import { Refusal } from '../refusal';

const OF_THE_SITE = [
  'abuse',
  'admin',
  'administrator',
  'helpdesk',
  'moderator',
  'operator',
  'security',
  'staff',
  'support',
];

const LOOKALIKES: Record<string, string> = { 0: 'o', 1: 'i', l: 'i', 3: 'e', 4: 'a', 5: 's' };

/** The same for `Admin_`, `adm1n` and `admin2`. */
const looksOf = (name: string) =>
  [name.toLowerCase(), name.toLowerCase().replace(/[\d_]+$/, '')].map((each) =>
    each.replaceAll('_', '').replace(/./g, (letter) => LOOKALIKES[letter] ?? letter),
  );

export function isReserved(username: string, alsoReserved: string[]): boolean {
  const [ours = '', ...reserved] = ['linkfold', ...OF_THE_SITE, ...alsoReserved].map((name) => looksOf(name)[0]);
  return looksOf(username).some((look) => look.includes(ours) || reserved.includes(look));
}

export function checkNotReserved(username: string, alsoReserved: string[]): void {
  if (isReserved(username, alsoReserved)) throw new Refusal('conflict', 'username_reserved', msg.usernameReserved());
}
