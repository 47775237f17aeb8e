import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Db } from 'mongodb';

export const newSecret = () => randomBytes(32).toString('base64url');

export const keyedHash = (key: string, text: string) => createHmac('sha256', key).update(text).digest('base64url');

export const sign = (key: string, value: string) => `${value}.${keyedHash(key, value)}`;

/** The value that `sign` was given, or undefined if the signature is not ours. */
export function unsign(key: string, signed: string): string | undefined {
  const value = signed.slice(0, signed.lastIndexOf('.'));
  const [given, expected] = [Buffer.from(signed), Buffer.from(sign(key, value))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? value : undefined;
}

/** Keys made at the first start and kept in the database, where every process finds the same ones. */
export class Secrets {
  private constructor(
    readonly accessToken: string,
    readonly refreshToken: string,
    readonly ownerCookie: string,
    readonly visitor: string,
  ) {}

  static async load(db: Db): Promise<Secrets> {
    return new Secrets(
      await sharedSecret(db, 'accessToken'),
      await sharedSecret(db, 'refreshToken'),
      await sharedSecret(db, 'ownerCookie'),
      await sharedSecret(db, 'visitor'),
    );
  }
}

interface StoredSecret {
  _id: string;
  value: string;
  expiresAt?: Date;
}

export const secretsIn = (db: Db) => db.collection<StoredSecret>('secrets');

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
