import { readFile } from 'node:fs/promises';
import { ReadableStream } from 'node:stream/web';
import { msg } from '@domain/messages/community.generated';
import { invalid } from '@domain/refusal';

// Backups are encrypted in the age format (age-encryption.org), so the `age` program opens them too.

export const AGE_SIGNATURE = 'age-encryption.org/';

/** Loaded when it is needed, as most sites never do. */
const age = () => import('age-encryption');

export async function* encrypted(bytes: AsyncIterable<Uint8Array>, recipients: string[]): AsyncIterable<Uint8Array> {
  const encrypter = new (await age()).Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  yield* await encrypter.encrypt(ReadableStream.from(bytes));
}

export async function* decrypted(bytes: AsyncIterable<Uint8Array>, keys: string[]): AsyncIterable<Uint8Array> {
  const decrypter = new (await age()).Decrypter();
  const open = () => {
    for (const key of keys) decrypter.addIdentity(key);
    return decrypter.decrypt(ReadableStream.from(bytes));
  };
  yield* await Promise.resolve()
    .then(open)
    .catch(() => Promise.reject(invalid('backup_key_wrong', msg.backupKeyWrong())));
}

export async function newKeyPair(): Promise<{ key: string; recipient: string }> {
  const { generateX25519Identity, identityToRecipient } = await age();
  const key = await generateX25519Identity();
  return { key, recipient: await identityToRecipient(key) };
}

/** Reads a file as `age-keygen` writes it. */
export async function keysIn(path: string): Promise<string[]> {
  const keys = (await readFile(path, 'utf8').catch(() => '')).match(/AGE-SECRET-KEY-[\w-]+/g);
  if (!keys) throw invalid('backup_key_wrong', msg.notAKeyFile({ path }));
  return keys;
}
