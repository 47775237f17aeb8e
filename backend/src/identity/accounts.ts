import { Injectable } from '@nestjs/common';
import { type Document, type ClientSession, type Collection, Db } from 'mongodb';
import { emailKey } from '@domain/accounts/email';
import type { AssistantChanges } from '@domain/assistant/settings';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { isDuplicateKey } from '@projections/support/duplicate-key';
import { storeIn } from '../platform/stores';
import type { Address } from './addresses';

/** Kept out of the log, which is permanent and can be exported. */
export interface Account {
  _id: string;
  email?: string;
  /** Like `+12025550123`, and proven by a code. */
  phone?: string;
  /** What a provider or wallet called it at sign-up. */
  label?: string;
  passwordHash?: string;
  /** Set only for accounts made while mail was on. */
  isUnconfirmed?: boolean;
  isBlocked?: boolean;
  blockReason?: string;
  isOperator?: boolean;
  /** Made with an invitation while sign-ups were closed. */
  isGuest?: boolean;
  /** Of its mail and of the app. One that is older than this field, or that the operator made, has none yet. */
  language?: string;
  /** Only what differs from the defaults. */
  assistant?: AssistantChanges;
  createdAt: Date;
}

/** What the account is called, to its holder and its teams. */
export const accountName = ({ _id, email, phone, label }: Account) => email ?? phone ?? label ?? _id;

export const mailLanguageOf = ({ language }: Pick<Account, 'language'>) => language ?? 'en';

type StoredAccount = Account & { emailKey?: string; revision?: number };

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

  /** Of two accounts that format 2 let share a mailbox, one keeps its own spelling as its key, and is found by that. */
  async byEmail(email: string): Promise<Account | null> {
    const spelling = email.normalize().toLowerCase();
    const found = await this.accounts.find({ emailKey: { $in: [spelling, emailKey(email)] } }).toArray();
    return found.find((account) => account.emailKey === spelling) ?? found[0] ?? null;
  }

  byPhone(phone: string): Promise<Account | null> {
    return this.accounts.findOne({ phone });
  }

  byAddress({ type, value }: Address): Promise<Account | null> {
    return type === 'email' ? this.byEmail(value) : this.byPhone(value);
  }

  async byIds(ids: string[]): Promise<Map<string, Account>> {
    const accounts = await this.accounts.find({ _id: { $in: ids } }).toArray();
    return new Map(accounts.map((account) => [account._id, account]));
  }

  operators(): Promise<Account[]> {
    return this.accounts.find({ isOperator: true }).toArray();
  }

  /** The account of a caller who is signed in. */
  async of({ accountId }: { accountId: string }): Promise<Account> {
    const account = await this.byId(accountId);
    if (!account) throw notSignedIn();
    return account;
  }

  async insert(account: Account, session: ClientSession): Promise<void> {
    await this.accounts
      .insertOne({ ...account, emailKey: ifGiven(account.email, emailKey) }, { session })
      .catch(refuseTaken);
  }

  /** For an address that a code or the operator has confirmed. */
  async setEmail(id: string, email: string): Promise<void> {
    await this.accounts
      .updateOne({ _id: id }, { $set: { email, emailKey: emailKey(email), isUnconfirmed: false } })
      .catch(refuseTaken);
  }

  /** Replaces a number, but not an email address. Says whether it did so: another account may have this one. */
  async addAddress(id: string, { type, value }: Address): Promise<boolean> {
    const $set = type === 'email' ? { email: value, emailKey: emailKey(value) } : { phone: value };
    const free = type === 'email' ? { email: { $exists: false } } : {};
    try {
      return (await this.accounts.updateOne({ _id: id, ...free }, { $set })).matchedCount > 0;
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
  }

  /** Writes even with no field to remove, so that two transactions on one account conflict. */
  remove(id: string, fields: ('phone' | 'passwordHash')[], session?: ClientSession): Promise<Account | null> {
    const $unset: Document = Object.fromEntries(fields.map((field) => [field, true]));
    return this.accounts.findOneAndUpdate(
      { _id: id },
      { $unset, $inc: { revision: 1 } },
      { session, returnDocument: 'after' },
    );
  }

  /** Says whether it did so: the account may have been confirmed since it was read. */
  async correctEmail(id: string, email: string): Promise<boolean> {
    const { matchedCount } = await this.accounts
      .updateOne({ _id: id, isUnconfirmed: true }, { $set: { email, emailKey: emailKey(email) } })
      .catch(refuseTaken);
    return matchedCount > 0;
  }

  /** Confirms the address that a link was sent to. Gives null if the account has moved to another. A null password removes it. */
  confirm({ _id, email }: Pick<Account, '_id' | 'email'>, passwordHash?: string | null): Promise<Account | null> {
    const $set = { isUnconfirmed: false, ...(passwordHash && { passwordHash }) };
    const $unset: Document = passwordHash === null ? { passwordHash: true } : {};
    return this.accounts.findOneAndUpdate({ _id, email }, { $set, $unset }, { returnDocument: 'after' });
  }

  /** Says whether it did so: the password may have been reset since it was checked. */
  async replacePassword({ _id, passwordHash: checked }: Account, passwordHash: string): Promise<boolean> {
    const unchanged = { _id, passwordHash: checked ?? { $exists: false } };
    return (await this.accounts.updateOne(unchanged, { $set: { passwordHash } })).matchedCount > 0;
  }

  async update(
    id: string,
    fields: Partial<Pick<Account, 'isUnconfirmed' | 'isBlocked' | 'blockReason' | 'isOperator' | 'language'>>,
  ): Promise<void> {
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

export const emailTaken = () => new Refusal('conflict', 'email_taken', msg.emailTaken());

function refuseTaken(error: unknown): never {
  if (!isDuplicateKey(error)) throw error;
  if (!('phone' in error.keyPattern)) throw emailTaken();
  throw new Refusal('conflict', 'phone_taken', msg.phoneTaken());
}

export const notSignedIn = () => new Refusal('unauthenticated', 'unauthenticated', msg.notSignedIn());
