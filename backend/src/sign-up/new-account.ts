import { randomUUID } from 'node:crypto';
import type { Credentials } from '../../../domain/accounts/credentials';
import { Refusal } from '../../../domain/refusal';
import type { Account } from '../identity/accounts';
import { hashPassword } from '../identity/passwords';
import type { Settings } from '../platform/settings';

export async function newAccount(
  { email, password }: Credentials,
  marks: Pick<Account, 'isUnconfirmed' | 'isGuest'>,
): Promise<Account> {
  return { _id: randomUUID(), email, passwordHash: await hashPassword(password), ...marks, createdAt: new Date() };
}

export const signupsClosed = ({ operator }: Settings) =>
  new Refusal('forbidden', 'signups_closed', `This site does not take sign-ups. Ask ${operator} for an account.`);
