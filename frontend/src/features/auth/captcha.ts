import { type Challenge, solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';
import { BASE_PATH } from '@frontend/lib/base-path';

/** A proof of work, so there is nothing to show: the button just stays busy a little longer. */
export async function solveCaptcha(): Promise<{ captchaToken: string } | undefined> {
  const response = await fetch(`${BASE_PATH}/api/auth/captcha`, { method: 'POST' });
  if (!response.ok) return undefined;
  const challenge = (await response.json()) as Challenge;
  const solution = await solveChallenge({ challenge, deriveKey });
  return solution ? { captchaToken: btoa(JSON.stringify({ challenge, solution })) } : undefined;
}
