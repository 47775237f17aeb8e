import { IsIn } from 'class-validator';
import { type Role, ROLES } from '@domain/access/roles';
import { OptionalText, Text } from '../platform/http/validation';

export class RoleRequest {
  @IsIn(ROLES) role!: Role;
}

export class HandoverRequest {
  /** A member of the page. */
  @Text() userId!: string;
}

export class InviteRequest extends RoleRequest {
  /** Where to mail the link. Without it, pass the link on yourself. */
  @OptionalText() email?: string;
}

export class InvitationRequest {
  @Text() token!: string;
}
