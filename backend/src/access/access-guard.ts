import { type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { parseActionId } from '@domain/api/actions';
import { PAGE_HEADER } from '@domain/api/my-pages';
import { DRAFT_HEADER } from '@domain/api/page';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/account.generated';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { invalid, Refusal } from '@domain/refusal';
import { Accounts, notSignedIn } from '../identity/accounts';
import type { SignedInCaller } from '../identity/sessions/access-token-strategy';
import { bearerToken } from '../identity/sessions/access-tokens';
import { languageOf } from '../platform/http/language';
import { type Need, NEED, PAGE_IN_PATH } from '../platform/http/route-access';
import { type ActingMember, type Actor, checkPermission, signInRequired } from './actor';
import { ApiKeys, isApiKey } from './api-keys';
import { Memberships } from './memberships';

/** Gives each request only what its route declares, with `@Public`, `@SignedInOnly`, `@OperatorsOnly` or `@Can`. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(
    private readonly reflector: Reflector,
    private readonly accounts: Accounts,
    private readonly keys: ApiKeys,
    private readonly memberships: Memberships,
  ) {
    super();
  }

  override canActivate(context: ExecutionContext) {
    const need = this.reflector.getAllAndOverride<Need | undefined>(NEED, [context.getHandler(), context.getClass()]);
    if (!need) throw new Refusal('forbidden', 'route_closed', msg.routeClosed());
    return need === 'nothing' || this.admit(need, context);
  }

  override handleRequest<User>(error: Error | null, user: User | false | null): User {
    if (error) throw error;
    if (!user) throw notSignedIn();
    return user;
  }

  private async admit(need: Exclude<Need, 'nothing'>, context: ExecutionContext): Promise<boolean> {
    const request = context
      .switchToHttp()
      .getRequest<FastifyRequest<{ Params: { id?: string } }> & { user: SignedInCaller | Actor }>();
    const token = bearerToken(request.headers.authorization);
    const actionId = ifGiven(request.headers['idempotency-key']?.toString(), parseActionId);
    const isInPath = this.reflector.get<true | undefined>(PAGE_IN_PATH, context.getHandler());
    const pageId = isInPath ? request.params.id : request.headers[PAGE_HEADER]?.toString();

    const isOnPage = need !== 'signIn' && need !== 'operator';
    let actor: ActingMember;
    if (token && isApiKey(token)) {
      actor = await this.keys.holderOf(token, isOnPage ? pageId : undefined);
      if (!isOnPage) throw signInRequired();
    } else {
      await super.canActivate(context);
      request.user.actionId = actionId;
      if (need === 'operator' && !(await this.accounts.of(request.user)).isOperator)
        throw new Refusal('forbidden', 'operator_required', msg.operatorRequired());
      if (!isOnPage) return true;
      actor = { ...request.user, ...(await this.memberships.actorFor(request.user.accountId, pageId)) };
    }
    checkPermission(actor, need);
    request.user = {
      ...actor,
      actionId,
      language: languageOf(request),
      onDraft: isOnDraft(request.headers[DRAFT_HEADER]),
    };
    return true;
  }
}

/** Any other value is refused, or a slip would change the live page. */
function isOnDraft(header: unknown = 'false'): boolean {
  if (header !== 'true' && header !== 'false')
    throw invalid('invalid_request', requestMsg.mustBeBoolean({ field: 'Linkfold-Draft' }));
  return header === 'true';
}
