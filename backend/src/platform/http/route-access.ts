import { applyDecorators, createParamDecorator, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { Permission } from '../../../../domain/access/roles';

/** What a route declares, for the guard. A route that declares nothing is closed. */
export type Need = 'nothing' | 'signIn' | Permission;

export const NEED = 'linkfold:need';

export const Public = () => SetMetadata(NEED, 'nothing');

/** For the account itself, which no API key reaches. */
export const SignedInOnly = () => applyDecorators(SetMetadata(NEED, 'signIn'), ApiBearerAuth());

export const Can = (permission: Permission) => applyDecorators(SetMetadata(NEED, permission), ApiBearerAuth());

/** Whoever the guard admitted: an `Actor` under `@Can`, and a `SignedInCaller` under `@SignedInOnly`. */
export const Caller = createParamDecorator(
  (_data, context) => context.switchToHttp().getRequest<{ user: unknown }>().user,
);
