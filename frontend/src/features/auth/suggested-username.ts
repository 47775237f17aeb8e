import { MAX_USERNAME_LENGTH } from '@domain/page/profile';

/** From the name if that is in Latin letters, or else from the address. Empty if neither gives one. */
export function suggestUsername(displayName: string, email: string): string {
  const plain = (text: string) => text.toLowerCase().replaceAll('ß', 'ss').normalize('NFKD').replace(/\W/g, '');
  const mailbox = /^[^@+]*(?=.*@)/.exec(email)?.[0] ?? '';
  return (plain(displayName) || plain(mailbox)).slice(0, MAX_USERNAME_LENGTH);
}
