import { applyDecorators, createParamDecorator, Res, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiHeader, ApiParam } from '@nestjs/swagger';
import type { Permission } from '@domain/access/roles';

/** What a route declares, for the guard. A route that declares nothing is closed. */
export type Need = 'nothing' | 'signIn' | 'operator' | Permission;

export const NEED = 'linkfold:need';
/** What the route's `:id` names, if the permission is to be had there. */
export const IN_PATH = 'linkfold:inPath';

export const Public = () => SetMetadata(NEED, 'nothing');

/** For the account itself, which no API key reaches. */
export const SignedInOnly = () => applyDecorators(SetMetadata(NEED, 'signIn'), ApiBearerAuth());

export const OperatorsOnly = () => applyDecorators(SetMetadata(NEED, 'operator'), ApiBearerAuth());

export const Can = (permission: Permission) =>
  applyDecorators(
    SetMetadata(NEED, permission),
    ApiBearerAuth(),
    ApiHeader({
      name: 'Linkfold-Page',
      required: false,
      description: "A page's id. The default is your first page, or a key's own.",
    }),
  );

/** Documents a route that can act on the draft. */
export const AlsoOnDraft = () =>
  ApiHeader({
    name: 'Linkfold-Draft',
    required: false,
    enum: ['true', 'false'],
    description: "With `true`, it acts on the page's draft.",
  });

/** For a route whose `:id` is the page. */
export const CanOnPageInPath = (permission: Permission) =>
  applyDecorators(SetMetadata(NEED, permission), SetMetadata(IN_PATH, 'page'), ApiBearerAuth());

/** For a route whose `:id` is a workspace. No API key reaches it. */
export const CanInWorkspace = (permission: Permission) =>
  applyDecorators(
    SetMetadata(NEED, permission),
    SetMetadata(IN_PATH, 'workspace'),
    ApiBearerAuth(),
    ApiParam({ name: 'id', type: String }),
  );

/** For a route whose `:id` is a promotion. It is its maker's, or else its workspace's roles hold. */
export const CanOnPromotion = (permission: Permission) =>
  applyDecorators(SetMetadata(NEED, permission), SetMetadata(IN_PATH, 'promotion'), ApiBearerAuth());

/** Whoever the guard admitted: an `Actor` under `@Can`, a `WorkspaceActor` under `@CanInWorkspace`, and a `SignedInCaller` otherwise. */
export const Caller = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<{ user: unknown }>().user,
);

/** For a route that sets a cookie or a status, and still returns its answer. */
export const Reply = () => Res({ passthrough: true });
