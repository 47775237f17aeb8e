import { randomUUID } from 'node:crypto';
import { ifGiven } from '@domain/changes';
import type { Account } from '../identity/accounts';
import { hashPassword } from '../identity/passwords/passwords';

export async function newAccount({
  password,
  ...fields
}: Omit<Account, '_id' | 'createdAt'> & { password?: string }): Promise<Account> {
  return { _id: randomUUID(), ...fields, passwordHash: await ifGiven(password, hashPassword), createdAt: new Date() };
}
