import type { JsonWebKey, KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { decode, sign, verify } from 'jsonwebtoken';
import { Db } from 'mongodb';
import { Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { isInUse, loadSigningKeys } from '@backend/platform/signing-keys';
import type { Session } from './sessions';

export const TOKEN_ALGORITHMS: 'ES256'[] = ['ES256'];

export interface AccessClaims {
  /** The account's id. */
  sub: string;
  /** The session's id. */
  sid: string;
  exp: number;
}

@Injectable()
export class AccessTokens {
  constructor(
    private readonly db: Db,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  issue({ _id, accountId }: Session): string {
    const [key] = this.secrets.signingKeys;
    if (!key) throw new Error('There is no signing key');
    const { accessTokenSeconds: expiresIn, publicUrl: issuer } = this.settings;
    return sign({ sub: accountId, sid: _id }, key.signing, { algorithm: 'ES256', keyid: key.id, expiresIn, issuer });
  }

  /** For the places that passport does not guard: sockets, and routes where signing in is optional. */
  read(token: string | undefined, { ignoreExpiration = false } = {}): AccessClaims | undefined {
    const key = token && this.knownKeyFor(token);
    if (!key) return undefined;
    try {
      return verify(token, key, { algorithms: TOKEN_ALGORITHMS, ignoreExpiration }) as AccessClaims;
    } catch {
      return undefined;
    }
  }

  /** Another process may have heard of a rotation, and signed with the new key, before this one. */
  async keyFor(token: string): Promise<KeyObject | undefined> {
    const key = this.knownKeyFor(token);
    if (key || !keyIdOf(token)) return key;
    await this.reloadKeys();
    return this.knownKeyFor(token);
  }

  async publicKeys(): Promise<JsonWebKey[]> {
    await this.reloadKeys();
    return this.secrets.signingKeys
      .filter(isInUse)
      .map(({ id, verifying }) => ({ ...verifying.export({ format: 'jwk' }), kid: id, alg: 'ES256', use: 'sig' }));
  }

  private async reloadKeys(): Promise<void> {
    this.secrets.signingKeys = await loadSigningKeys(this.db, this.secrets);
  }

  private knownKeyFor(token: string): KeyObject | undefined {
    const id = keyIdOf(token);
    return this.secrets.signingKeys.find((key) => key.id === id && isInUse(key))?.verifying;
  }
}

function keyIdOf(token: string): string | undefined {
  try {
    return decode(token, { complete: true })?.header.kid;
  } catch {
    return undefined;
  }
}

export const bearerToken = (authorization: string | undefined) => /^Bearer (.+)/i.exec(authorization ?? '')?.[1];
