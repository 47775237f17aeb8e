import { type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { Db } from 'mongodb';
import { checkWorkspaceRole } from '@domain/access/team';
import { promotionNotFound } from '@domain/agency/promotion';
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
import { type Need, NEED, IN_PATH } from '../platform/http/route-access';
import { storeIn } from '../platform/stores';
import { type ActingMember, type Actor, checkPermission, signInRequired } from './actor';
import { ApiKeys, isApiKey } from './api-keys';
import { Memberships } from './memberships';
import { Workspaces } from './workspaces';

/** Gives each request only what its route declares, with `@Public`, `@SignedInOnly`, `@OperatorsOnly` or one of the `@Can` family. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(
    private readonly reflector: Reflector,
    private readonly accounts: Accounts,
    private readonly keys: ApiKeys,
    private readonly memberships: Memberships,
    private readonly workspaces: Workspaces,
    private readonly db: Db,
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
    const inPath = this.reflector.get<'page' | 'workspace' | 'promotion' | undefined>(IN_PATH, context.getHandler());
    const { id = '' } = request.params;
    const pageId = inPath ? id : request.headers[PAGE_HEADER]?.toString();
    const isOnPage = need !== 'signIn' && need !== 'operator' && (inPath ?? 'page') === 'page';
    let actor: ActingMember;
    if (token && isApiKey(token)) {
      actor = await this.keys.holderOf(token, isOnPage ? pageId : undefined);
      if (!isOnPage) throw signInRequired();
    } else {
      await super.canActivate(context);
      request.user.actionId = actionId;
      if (need === 'operator' && !(await this.accounts.of(request.user)).isOperator)
        throw new Refusal('forbidden', 'operator_required', msg.operatorRequired());
      if (need === 'signIn' || need === 'operator') return true;
      if (!isOnPage) {
        const { accountId } = request.user;
        const workspaceId = inPath === 'workspace' ? id : await this.workspaceOfPromotion(id, accountId);
        if (workspaceId !== undefined) checkWorkspaceRole(await this.workspaces.roleOf(accountId, workspaceId), need);
        Object.assign(request.user, { workspaceId, language: languageOf(request) });
        return true;
      }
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

  /** Undefined for one of the account's own. To anyone else there is no such promotion. */
  private async workspaceOfPromotion(_id: string, accountId: string): Promise<string | undefined> {
    const holderId = (await storeIn<{ _id: string; holderId: string }>(this.db, 'promotions').findOne({ _id }))
      ?.holderId;
    if (holderId === accountId) return undefined;
    if (!holderId || !(await this.workspaces.roleOf(accountId, holderId))) throw promotionNotFound();
    return holderId;
  }
}

/** Any other value is refused, or a slip would change the live page. */
function isOnDraft(header: unknown = 'false'): boolean {
  if (header !== 'true' && header !== 'false')
    throw invalid('invalid_request', requestMsg.mustBeBoolean({ field: 'Linkfold-Draft' }));
  return header === 'true';
}
