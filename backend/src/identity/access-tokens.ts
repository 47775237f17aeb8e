import { createSecretKey, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { sign, verify } from 'jsonwebtoken';
import { Secrets } from '../platform/secrets';
import { Settings } from '../platform/settings';
import type { Session } from './sessions';

export const TOKEN_ALGORITHM = 'HS256';

export interface AccessClaims {
  /** The account. */
  sub: string;
  /** The session. */
  sid: string;
  exp: number;
}

@Injectable()
export class AccessTokens {
  constructor(
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  /** A KeyObject, because jsonwebtoken tries to parse a string as a public key first, which is slow. */
  get key(): KeyObject {
    return createSecretKey(Buffer.from(this.secrets.accessToken));
  }

  issue({ _id, accountId }: Session): string {
    const options = { algorithm: TOKEN_ALGORITHM, expiresIn: this.settings.accessTokenSeconds } as const;
    return sign({ sub: accountId, sid: _id }, this.key, options);
  }

  /** For the places that passport does not guard: sockets, and routes where signing in is optional. */
  read(token: string | undefined, { ignoreExpiration = false } = {}): AccessClaims | undefined {
    if (!token) return undefined;
    try {
      return verify(token, this.key, { algorithms: [TOKEN_ALGORITHM], ignoreExpiration }) as AccessClaims;
    } catch {
      return undefined;
    }
  }
}

export const bearerToken = (authorization: string | undefined) => /^Bearer (.+)/i.exec(authorization ?? '')?.[1];
