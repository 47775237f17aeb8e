import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import type { Operator } from './audit';

export type SignedInOperator = Operator & SignedInCaller;

/** The operator who is making a request, for the audit list. */
export const ActingOperator = createParamDecorator((_data, context): SignedInOperator => {
  const { user, ip } = context.switchToHttp().getRequest<FastifyRequest & { user: SignedInCaller }>();
  return { ...user, ip };
});
