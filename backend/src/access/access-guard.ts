import { type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { parseActionId } from '../../../domain/api/actions';
import { ifGiven } from '../../../domain/changes';
import { Refusal } from '../../../domain/refusal';
import type { SignedInCaller } from '../identity/access-token-strategy';
import { bearerToken } from '../identity/access-tokens';
import { notSignedIn } from '../identity/sessions';
import { type Need, NEED } from '../platform/http/route-access';
import { type Actor, checkPermission, signInRequired } from './actor';
import { ApiKeys, isApiKey } from './api-keys';

/** Gives each request only what its route declares, with `@Public`, `@SignedInOnly` or `@Can`. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(
    private readonly reflector: Reflector,
    private readonly keys: ApiKeys,
  ) {
    super();
  }

  override canActivate(context: ExecutionContext) {
    const need = this.reflector.getAllAndOverride<Need | undefined>(NEED, [context.getHandler(), context.getClass()]);
    if (!need) throw new Refusal('forbidden', 'route_closed', 'This route is closed');
    return need === 'nothing' || this.admit(need, context);
  }

  override handleRequest<User>(error: Error | null, user: User | false | null): User {
    if (error) throw error;
    if (!user) throw notSignedIn();
    return user;
  }

  private async admit(need: Exclude<Need, 'nothing'>, context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest & { user: SignedInCaller | Actor }>();
    const token = bearerToken(request.headers.authorization);
    const holder = token && isApiKey(token) ? await this.keys.holderOf(token) : undefined;
    if (!holder) await super.canActivate(context);
    const actionId = ifGiven(request.headers['idempotency-key']?.toString(), parseActionId);
    const actor: Actor = { origin: 'app', ...(holder ?? request.user), actionId };
    if (need !== 'signIn') checkPermission(actor, need);
    else if (holder) throw signInRequired();
    request.user = actor;
    return true;
  }
}
