import { announceNewSecrets } from '../platform/secrets';
import { rotateSigningKey } from '../platform/signing-keys';
import type { CommandContext, Outcome } from './command';

export async function rotateKey({ db, secrets }: CommandContext, revoke: boolean): Promise<Outcome> {
  const keyId = await rotateSigningKey(db, secrets, { revoke });
  await announceNewSecrets(db);
  const earlier = revoke
    ? 'Tokens of earlier keys are refused, and browsers get new ones.'
    : 'Earlier tokens work until they expire.';
  return { text: `Access tokens are now signed with the key ${keyId}. ${earlier}`, json: { keyId } };
}
