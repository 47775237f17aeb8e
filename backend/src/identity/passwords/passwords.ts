import { hash, verify } from '@node-rs/argon2';
import { verify as verifyBcrypt } from '@node-rs/bcrypt';
import { newSecret } from '@backend/platform/secrets';

/** OWASP's minimum for argon2id, the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoy: Promise<string> | undefined;

// Normalised, because keyboards differ in how they encode the same accented letter.
export const hashPassword = (password: string) => hash(password.normalize('NFKC'), COST);

/** As LinkStack stores them. Such a hash lasts only until its account first signs in here. */
export const isBcrypt = (passwordHash = '') => /^\$2[aby]\$(0[4-9]|1[0-4])\$[./A-Za-z\d]{53}$/.test(passwordHash);

/** Takes as long without a hash as with one, so that timing does not tell which addresses have accounts. */
export async function isPasswordOf(passwordHash: string | undefined, password: string): Promise<boolean> {
  if (passwordHash && isBcrypt(passwordHash)) return verifyBcrypt(password, passwordHash);
  return verify(passwordHash ?? (await (decoy ??= hashPassword(newSecret()))), password.normalize('NFKC'));
}
