import { createParamDecorator, Injectable, SetMetadata, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { parseActionId } from '../../../domain/api/actions';
import { ifGiven } from '../../../domain/changes';
import { Refusal } from '../../../domain/refusal';
import { AccessTokens, bearerToken, TOKEN_ALGORITHM, type AccessClaims } from '../identity/access-tokens';
import { Sessions } from '../identity/sessions';
import type { Editor } from './actor';
import { ApiKeys, isApiKey } from './api-keys';

export interface SignedInCaller extends Editor {
  sessionId: string;
}

const IS_PUBLIC = 'linkfold:isPublic';
const IS_NOT_FOR_KEYS = 'linkfold:isNotForKeys';

/** Every route needs an access token or an API key unless it says otherwise. */
export const Public = () => SetMetadata(IS_PUBLIC, true);

/** A key reaches the page, never the account. */
export const NotForKeys = () => SetMetadata(IS_NOT_FOR_KEYS, true);

export const Caller = createParamDecorator((_data, context): SignedInCaller => {
  const { user, headers } = context.switchToHttp().getRequest<FastifyRequest & { user: SignedInCaller }>();
  return { ...user, actionId: ifGiven(headers['idempotency-key']?.toString(), parseActionId) };
});

export const notSignedIn = () => new Refusal('unauthenticated', 'unauthenticated', 'Please log in again to continue.');

@Injectable()
export class AccessTokenStrategy extends PassportStrategy(Strategy) {
  constructor(
    tokens: AccessTokens,
    private readonly sessions: Sessions,
  ) {
    super({
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      // Its types predate key objects, which it passes on all the same.
      secretOrKeyProvider: (_request, _token, done) => done(null, tokens.key as unknown as Buffer),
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
  constructor(
    private readonly reflector: Reflector,
    private readonly keys: ApiKeys,
  ) {
    super();
  }

  override canActivate(context: ExecutionContext) {
    if (this.reflector.get<boolean | undefined>(IS_PUBLIC, context.getHandler())) return true;
    const token = bearerToken(context.switchToHttp().getRequest<FastifyRequest>().headers.authorization);
    return token && isApiKey(token) ? this.admitKey(token, context) : super.canActivate(context);
  }

  override handleRequest<User>(error: Error | null, user: User | false | null): User {
    if (error) throw error;
    if (!user) throw notSignedIn();
    return user;
  }

  private async admitKey(key: string, context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest & { user: Editor }>();
    const holder = await this.keys.holderOf(key);
    if (this.reflector.getAllAndOverride(IS_NOT_FOR_KEYS, [context.getHandler(), context.getClass()])) {
      throw new Refusal('forbidden', 'sign_in_required', 'An API key cannot do that. Sign in with your password.');
    }
    if (holder.access === 'read' && request.method !== 'GET' && request.method !== 'HEAD') {
      throw new Refusal('forbidden', 'key_read_only', 'This API key is read-only');
    }
    request.user = holder;
    return true;
  }
}
