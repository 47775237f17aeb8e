import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import { emailKey } from '../../../domain/accounts/credentials';
import type { AssistantChanges } from '../../../domain/assistant/settings';
import { Refusal } from '../../../domain/refusal';
import { isDuplicateKey } from '../platform/database';
import { storeIn } from '../platform/stores';

/** Kept out of the log, which is permanent and can be exported. */
export interface Account {
  _id: string;
  email: string;
  passwordHash: string;
  /** Set only for accounts made while mail was on. */
  isUnconfirmed?: boolean;
  isBlocked?: boolean;
  /** Made with an invitation while sign-ups were closed. */
  isGuest?: boolean;
  /** Only what differs from the defaults. */
  assistant?: AssistantChanges;
  createdAt: Date;
}

type StoredAccount = Account & { emailKey: string };

export const accountsIn = (db: Db) => storeIn<StoredAccount>(db, 'accounts');

@Injectable()
export class Accounts {
  private readonly accounts: Collection<StoredAccount>;

  constructor(db: Db) {
    this.accounts = accountsIn(db);
  }

  byId(id: string): Promise<Account | null> {
    return this.accounts.findOne({ _id: id });
  }

  byEmail(email: string): Promise<Account | null> {
    return this.accounts.findOne({ emailKey: emailKey(email) });
  }

  async emailsOf(ids: string[]): Promise<Map<string, string>> {
    const accounts = await this.accounts.find({ _id: { $in: ids } }).toArray();
    return new Map(accounts.map(({ _id, email }) => [_id, email]));
  }

  async insert(account: Account, session: ClientSession): Promise<void> {
    await this.accounts
      .insertOne({ ...account, emailKey: emailKey(account.email) }, { session })
      .catch(refuseTakenEmail);
  }

  async setEmail(id: string, email: string): Promise<void> {
    await this.accounts.updateOne({ _id: id }, { $set: { email, emailKey: emailKey(email) } }).catch(refuseTakenEmail);
  }

  /** Says whether it did so: the account may have been confirmed since it was read. */
  async correctEmail(id: string, email: string): Promise<boolean> {
    const { matchedCount } = await this.accounts
      .updateOne({ _id: id, isUnconfirmed: true }, { $set: { email, emailKey: emailKey(email) } })
      .catch(refuseTakenEmail);
    return matchedCount > 0;
  }

  /** Confirms the address that a link was sent to. Gives null if the account has moved to another. */
  confirm({ _id, email }: Account, passwordHash?: string): Promise<Account | null> {
    const $set = { isUnconfirmed: false, ...(passwordHash && { passwordHash }) };
    return this.accounts.findOneAndUpdate({ _id, email }, { $set }, { returnDocument: 'after' });
  }

  /** Says whether it did so: the password may have been reset since it was checked. */
  async replacePassword({ _id, passwordHash: checked }: Account, passwordHash: string): Promise<boolean> {
    const { matchedCount } = await this.accounts.updateOne({ _id, passwordHash: checked }, { $set: { passwordHash } });
    return matchedCount > 0;
  }

  async update(id: string, fields: Partial<Pick<Account, 'isUnconfirmed' | 'isBlocked'>>): Promise<void> {
    await this.accounts.updateOne({ _id: id }, { $set: fields });
  }

  /** Field by field, so that two changes at once both hold. */
  changeAssistant(id: string, { capabilities = {}, ...settings }: AssistantChanges): Promise<Account | null> {
    const under = (path: string, fields: object) =>
      Object.entries<unknown>({ ...fields }).map(([name, value]) => [`${path}.${name}`, value] as const);
    const $set = Object.fromEntries([
      ...under('assistant', settings),
      ...under('assistant.capabilities', capabilities),
    ]);
    return this.accounts.findOneAndUpdate({ _id: id }, { $set }, { returnDocument: 'after' });
  }
}

export const emailTaken = () =>
  new Refusal('conflict', 'email_taken', 'An account with that email already exists. Sign in instead.');

function refuseTakenEmail(error: unknown): never {
  throw isDuplicateKey(error) ? emailTaken() : error;
}
