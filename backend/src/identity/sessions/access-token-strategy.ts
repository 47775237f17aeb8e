import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { type AccessClaims, AccessTokens, TOKEN_ALGORITHMS } from './access-tokens';
import { Sessions } from './sessions';

export interface SignedInCaller {
  accountId: string;
  sessionId: string;
  signedInAt?: Date;
  reauthenticatedAt?: Date;
  /** The request's `Idempotency-Key`. */
  actionId?: string;
}

@Injectable()
export class AccessTokenStrategy extends PassportStrategy(Strategy) {
  constructor(
    tokens: AccessTokens,
    private readonly sessions: Sessions,
  ) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      // passport-jwt's types lack KeyObject, but it accepts one.
      secretOrKeyProvider: (_request, token: string, done) =>
        void tokens.keyFor(token).then((key) => done(key ? null : 'unknown key', key as unknown as Buffer), done),
      algorithms: TOKEN_ALGORITHMS,
    });
  }

  /** Looks the session up, so that signing out takes effect before the token expires. */
  async validate({ sid }: AccessClaims): Promise<SignedInCaller | null> {
    const session = await this.sessions.find(sid);
    if (!session) return null;
    const { accountId, startedAt: signedInAt, reauthenticatedAt } = session;
    return { accountId, sessionId: sid, signedInAt, reauthenticatedAt };
  }
}
