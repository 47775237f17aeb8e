import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Db } from 'mongodb';
import { announce } from '../../../projections/announcements/announcements';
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

/** The name under which a restore announces that it has replaced them. */
export const SECRETS = { name: 'secrets' };

export const announceNewSecrets = (db: Db) => announce(db, { projector: SECRETS.name, changes: 'everything' });

/** Keys made at the first start and kept in the database, where every process finds the same ones. */
export class Secrets {
  accessToken = '';
  refreshToken = '';
  ownerCookie = '';
  invitation = '';
  visitor = '';
  preview = '';
  subscriber = '';
  sharedReport = '';

  static async load(db: Db): Promise<Secrets> {
    return new Secrets().reload(db);
  }

  async reload(db: Db): Promise<this> {
    for (const name of [
      'accessToken',
      'refreshToken',
      'ownerCookie',
      'invitation',
      'visitor',
      'preview',
      'subscriber',
      'sharedReport',
    ] as const)
      this[name] = await sharedSecret(db, name);
    return this;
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
