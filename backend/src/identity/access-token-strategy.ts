import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { type AccessClaims, AccessTokens, TOKEN_ALGORITHM } from './access-tokens';
import { Sessions } from './sessions';

export interface SignedInCaller {
  accountId: string;
  sessionId: string;
  signedInAt?: Date;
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
      secretOrKeyProvider: (_request, _token, done) => done(null, tokens.key as unknown as Buffer),
      algorithms: [TOKEN_ALGORITHM],
    });
  }

  /** Looks the session up, so that signing out takes effect before the token expires. */
  async validate({ sid }: AccessClaims): Promise<SignedInCaller | null> {
    const session = await this.sessions.find(sid);
    return session && { accountId: session.accountId, sessionId: sid, signedInAt: session.startedAt };
  }
}
