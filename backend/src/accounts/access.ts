import { createParamDecorator, Injectable, SetMetadata, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { Refusal } from '../../../domain/refusal';
import { Secrets } from '../installation/secrets';
import type { Editor } from '../pages/editor';
import { TOKEN_ALGORITHM, type AccessClaims } from './access-tokens';
import { Sessions } from './sessions';

export interface SignedInCaller extends Editor {
  sessionId: string;
}

const IS_PUBLIC = 'linkfold:isPublic';

/** Every route needs an access token unless it says otherwise. */
export const Public = () => SetMetadata(IS_PUBLIC, true);

export const Caller = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<{ user: SignedInCaller }>().user,
);

export const notSignedIn = () => new Refusal('unauthenticated', 'unauthenticated', 'Please log in again to continue.');

@Injectable()
export class AccessTokenStrategy extends PassportStrategy(Strategy) {
  constructor(
    secrets: Secrets,
    private readonly sessions: Sessions,
  ) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      secretOrKeyProvider: (_request, _token, done) => done(null, secrets.accessToken),
      algorithms: [TOKEN_ALGORITHM],
    });
  }

  /** Looks the session up, so that signing out takes effect before the token expires. */
  async validate({ sid }: AccessClaims): Promise<SignedInCaller | null> {
    const session = await this.sessions.find(sid);
    return session && { accountId: session.accountId, pageId: session.pageId, sessionId: sid, origin: 'app' };
  }
}

@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(private readonly reflector: Reflector) {
    super();
  }

  override canActivate(context: ExecutionContext) {
    return this.reflector.get<boolean | undefined>(IS_PUBLIC, context.getHandler()) ?? super.canActivate(context);
  }

  override handleRequest<User>(error: Error | null, user: User | false | null): User {
    if (error) throw error;
    if (!user) throw notSignedIn();
    return user;
  }
}
