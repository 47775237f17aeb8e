import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { AuthenticatorTransportFuture } from '@simplewebauthn/server';
import { type ClientSession, type Collection, Db, type Filter } from 'mongodb';
import { msg } from '@domain/messages/account.generated';
import { Refusal } from '@domain/refusal';
import { isDuplicateKey } from '@projections/support/duplicate-key';
import { storeIn } from '../platform/stores';

interface Stored {
  _id: string;
  accountId: string;
  /** Unique within its type. */
  key: string;
  createdAt: Date;
}

/** Its key is the authenticator's id for it. */
export interface Passkey extends Stored {
  type: 'passkey';
  name: string;
  /** The only host name that it works on. Earlier versions did not record it. */
  host?: string;
  publicKey: string;
  counter: number;
  transports?: AuthenticatorTransportFuture[];
  lastUsedAt?: Date;
}

/** Its key is the account's id, as an account has one at most. */
export interface Factor extends Stored {
  type: 'totp';
  sealedSecret: string;
  /** The time step of the latest accepted code. Until there is one, the factor is not asked for. */
  lastStep?: number;
  recoveryHashes: string[];
}

/** Someone whom a provider or a wallet vouches for. Its key is the issuer and subject, or the wallet's address. */
export interface ExternalIdentity {
  type: 'sso' | 'solana';
  key: string;
  label: string;
  issuer?: string;
}

export type Credential = Passkey | Factor | (Stored & ExternalIdentity);
type OfType<Type> = Credential & { type: Type };

const MOST_FOR_AN_ACCOUNT = 50;

export const credentialsIn = <Kind extends Credential = Credential>(db: Db) => storeIn<Kind>(db, 'credentials');

export const ofType = <Type extends Credential['type']>(credentials: Credential[], ...types: Type[]) =>
  credentials.filter((credential): credential is OfType<Type> => types.some((type) => type === credential.type));

/** Everything that proves an account, apart from its address, number and password. */
@Injectable()
export class AccountCredentials {
  private readonly credentials: Collection<Credential>;

  constructor(db: Db) {
    this.credentials = credentialsIn(db);
  }

  of(accountId: string, session?: ClientSession): Promise<Credential[]> {
    return this.credentials.find({ accountId }, { session }).sort('createdAt').toArray();
  }

  async find<Type extends Credential['type']>({ type, key }: { type: Type; key: string }) {
    return (await this.credentials.findOne({ type, key } as Filter<Credential>)) as OfType<Type> | null;
  }

  async add(
    accountId: string,
    fields: Omit<Passkey, '_id' | 'accountId' | 'createdAt'> | ExternalIdentity,
    session?: ClientSession,
  ): Promise<string> {
    if ((await this.credentials.countDocuments({ accountId }, { session })) >= MOST_FOR_AN_ACCOUNT) {
      throw new Refusal('conflict', 'too_many_credentials', msg.tooManyCredentials({ max: MOST_FOR_AN_ACCOUNT }));
    }
    const credential = { ...fields, _id: randomUUID(), accountId, createdAt: new Date() };
    await this.credentials.insertOne(credential, { session }).catch((error: unknown) => {
      throw isDuplicateKey(error) ? identityExists() : error;
    });
    return credential._id;
  }
}

export const identityExists = (message = msg.identityExists()) =>
  new Refusal('conflict', 'identity_already_exists', message);
