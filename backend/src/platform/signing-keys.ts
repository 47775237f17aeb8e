import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type JsonWebKey,
  type KeyObject,
  randomUUID,
} from 'node:crypto';
import { Db } from 'mongodb';
import { storeIn } from './stores';

/** The longest that ACCESS_TOKEN_SECONDS allows, and an hour for processes that are slow to hear. */
const RETIRED_KEY_MS = 25 * 60 * 60_000;

export interface SigningKey {
  id: string;
  signing: KeyObject;
  verifying: KeyObject;
  /** Set once a newer key has taken over. */
  expiresAt?: number;
}

interface StoredKey {
  id: string;
  jwk: JsonWebKey;
  expiresAt?: number;
}

interface Sealer {
  seal(value: unknown): Promise<string>;
  unseal<Value>(sealed: string): Promise<Value>;
}

const KEYS = { _id: 'signingKeys' };

const secretsOf = (db: Db) => storeIn<{ _id: string; value: string }>(db, 'secrets');

const newKey = (): StoredKey => ({
  id: randomUUID(),
  jwk: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' }),
});

export const isInUse = ({ expiresAt = Infinity }: { expiresAt?: number }) => expiresAt > Date.now();

/** Whichever process asks first makes the first key. */
async function storedKeys(db: Db, sealer: Sealer): Promise<{ sealed: string; keys: StoredKey[] }> {
  const stored = await secretsOf(db).findOne(KEYS);
  if (stored) return { sealed: stored.value, keys: await sealer.unseal(stored.value) };
  await secretsOf(db).updateOne(KEYS, { $setOnInsert: { value: await sealer.seal([newKey()]) } }, { upsert: true });
  return storedKeys(db, sealer);
}

export async function loadSigningKeys(db: Db, sealer: Sealer): Promise<SigningKey[]> {
  const { keys } = await storedKeys(db, sealer);
  return keys.map(({ id, jwk, expiresAt }) => {
    const signing = createPrivateKey({ key: jwk, format: 'jwk' });
    return { id, signing, verifying: createPublicKey(signing), expiresAt };
  });
}

/** Gives the new key's id. Earlier keys go on verifying the tokens that they signed, unless they are revoked. */
export async function rotateSigningKey(db: Db, sealer: Sealer, { revoke }: { revoke: boolean }): Promise<string> {
  const { sealed, keys } = await storedKeys(db, sealer);
  const retired = keys.filter(isInUse).map((key) => ({ expiresAt: Date.now() + RETIRED_KEY_MS, ...key }));
  const key = newKey();
  const value = await sealer.seal(revoke ? [key] : [key, ...retired]);
  const { matchedCount } = await secretsOf(db).updateOne({ ...KEYS, value: sealed }, { $set: { value } });
  if (matchedCount === 0) return rotateSigningKey(db, sealer, { revoke });
  return key.id;
}
