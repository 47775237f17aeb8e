import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Db, type ClientSession, type Collection } from 'mongodb';
import { emailKey } from '../../../domain/accounts/credentials';
import { Refusal } from '../../../domain/refusal';
import { isDuplicateKey } from '../installation/database';

/** Kept out of the log, which is permanent and can be exported. */
export interface Account {
  _id: string;
  pageId: string;
  email: string;
  passwordHash: string;
  createdAt: Date;
}

@Injectable()
export class Accounts implements OnModuleInit {
  private readonly accounts: Collection<Account & { emailKey: string }>;

  constructor(db: Db) {
    this.accounts = db.collection('accounts');
  }

  async onModuleInit(): Promise<void> {
    await this.accounts.createIndexes([
      { key: { emailKey: 1 }, unique: true },
      { key: { pageId: 1 }, unique: true },
    ]);
  }

  byId(id: string): Promise<Account | null> {
    return this.accounts.findOne({ _id: id });
  }

  byEmail(email: string): Promise<Account | null> {
    return this.accounts.findOne({ emailKey: emailKey(email) });
  }

  async insert(account: Account, session: ClientSession): Promise<void> {
    try {
      await this.accounts.insertOne({ ...account, emailKey: emailKey(account.email) }, { session });
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      throw new Refusal('conflict', 'email_taken', 'An account with that email already exists. Sign in instead.');
    }
  }
}
