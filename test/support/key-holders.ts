import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { base58 } from '@scure/base';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { TOTP } from 'otpauth';

const sha256 = (data) => createHash('sha256').update(data).digest();
const encoded = (bytes) => Buffer.from(bytes).toString('base64url');

/** An authenticator in software, for the answers that a browser would never give. */
export function newPasskey(publicUrl) {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  const header = (flags) => Buffer.concat([sha256(new URL(publicUrl).hostname), Buffer.from([flags, 0, 0, 0, 0])]);
  const clientData = (type, challenge, origin = publicUrl) => Buffer.from(JSON.stringify({ type, challenge, origin }));
  const credential = (response) => ({
    id: encoded(id),
    rawId: encoded(id),
    type: 'public-key',
    clientExtensionResults: {},
    response,
  });
  return {
    async addTo(client) {
      const { challenge } = await client.must('POST', '/api/auth/passkeys/options');
      const { x, y } = publicKey.export({ format: 'jwk' });
      const cose = isoCBOR.encode(
        new Map<number, never>([
          [1, 2],
          [3, -7],
          [-1, 1],
          [-2, Buffer.from(x, 'base64url')],
          [-3, Buffer.from(y, 'base64url')],
        ] as never),
      );
      const authData = Buffer.concat([header(0x45), Buffer.alloc(16), Buffer.from([0, id.length]), id, cose]);
      const attestation = isoCBOR.encode(
        new Map([
          ['fmt', 'none'],
          ['attStmt', new Map()],
          ['authData', authData],
        ] as never),
      );
      const response = credential({
        clientDataJSON: encoded(clientData('webauthn.create', challenge)),
        attestationObject: encoded(attestation),
      });
      return client.must('POST', '/api/auth/passkeys', { response });
    },
    async answer(client, { verifiesUser = true, origin = publicUrl } = {}) {
      const { challenge } = await client.must('POST', '/api/auth/passkeys/login-options');
      const [data, authData] = [clientData('webauthn.get', challenge, origin), header(verifiesUser ? 0x05 : 0x01)];
      const signature = sign('sha256', Buffer.concat([authData, sha256(data)]), privateKey);
      return credential({
        clientDataJSON: encoded(data),
        authenticatorData: encoded(authData),
        signature: encoded(signature),
      });
    },
  };
}

export function newWallet() {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const bytes = Uint8Array.from(Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url'));
  const wallet = {
    address: base58.encode(bytes),
    signed: (message) => ({
      chain: 'solana',
      message,
      signature: sign(null, Buffer.from(message), privateKey).toString('base64'),
    }),
    async answer(client) {
      const { message } = await client.must('POST', '/api/auth/web3/message', {
        chain: 'solana',
        address: wallet.address,
      });
      return wallet.signed(message);
    },
  };
  return wallet;
}

/** An authenticator app's code, some steps of 30 s from now. */
export const appCode = (secret, steps = 0) => new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

export async function addFactor(client) {
  const { id, secret } = await client.must('POST', '/api/auth/factors', { type: 'totp' });
  const firstCode = appCode(secret);
  const { recoveryCodes } = await client.must('POST', `/api/auth/factors/${id}/verify`, { code: firstCode });
  return { id, secret, firstCode, recoveryCodes };
}
