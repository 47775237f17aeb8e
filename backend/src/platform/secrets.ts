import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { compactDecrypt } from 'jose/jwe/compact/decrypt';
import { CompactEncrypt } from 'jose/jwe/compact/encrypt';
import type { Db } from 'mongodb';
import { announceToAll } from '@projections/announcements/receipts';
import { loadSigningKeys, type SigningKey } from './signing-keys';
import { storeIn } from './stores';

export const newSecret = () => randomBytes(32).toString('base64url');

export const keyedHash = (key: string, text: string) => createHmac('sha256', key).update(text).digest('base64url');

export const sign = (key: string, value: string) => `${value}.${keyedHash(key, value)}`;

/** The value that `sign` was given, or undefined if the signature is not ours. */
export function unsign(key: string, signed: string): string | undefined {
  const value = signed.slice(0, signed.lastIndexOf('.'));
  const [given, expected] = [Buffer.from(signed), Buffer.from(sign(key, value))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? value : undefined;
}

/** The name under which a restore or a rotation announces that it has replaced the secrets. */
export const SECRETS = { name: 'secrets' };

export const announceNewSecrets = (db: Db) => announceToAll(db, { projector: SECRETS.name, changes: 'everything' });

/** Keys made at the first start and kept in the database, where every process finds the same ones. */
export class Secrets {
  /** For hashing codes and for encrypting what has to be read back. */
  credentials = '';
  refreshToken = '';
  ownerCookie = '';
  invitation = '';
  visitor = '';
  preview = '';
  subscriber = '';
  sharedReport = '';

  /** For access tokens, newest first. */
  signingKeys: SigningKey[] = [];

  static async load(db: Db): Promise<Secrets> {
    return new Secrets().reload(db);
  }

  async reload(db: Db): Promise<this> {
    const names = Object.keys(this).filter((name) => name !== 'signingKeys');
    for (const name of names) Object.assign(this, { [name]: await sharedSecret(db, name) });
    this.signingKeys = await loadSigningKeys(db, this);
    return this;
  }

  seal(value: unknown): Promise<string> {
    return new CompactEncrypt(Buffer.from(JSON.stringify(value)))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.sealingKey);
  }

  async unseal<Value>(sealed: string): Promise<Value> {
    const { plaintext } = await compactDecrypt(sealed, this.sealingKey);
    return JSON.parse(Buffer.from(plaintext).toString()) as Value;
  }

  private get sealingKey(): Uint8Array {
    return new Uint8Array(Buffer.from(keyedHash(this.credentials, 'sealing'), 'base64url'));
  }
}

interface StoredSecret {
  _id: string;
  value: string;
  expiresAt?: Date;
}

export const secretsIn = (db: Db) => storeIn<StoredSecret>(db, 'secrets');

/** Whichever process asks first makes it. */
export async function sharedSecret(db: Db, name: string, expiresAt?: Date): Promise<string> {
  const stored = await secretsIn(db).findOneAndUpdate(
    { _id: name },
    { $setOnInsert: { value: newSecret(), expiresAt } },
    { upsert: true, returnDocument: 'after' },
  );
  if (!stored) throw new Error(`The secret ${name} was not stored`);
  return stored.value;
}

/** For storing a `newSecret`, which is too random to need a slow hash. */
export const hashOfSecret = (secret: string) => createHash('sha256').update(secret).digest('base64url');
