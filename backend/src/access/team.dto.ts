import { IsIn } from 'class-validator';
import { type Role, ROLES } from '../../../domain/access/roles';
import type { Invitation, Member, NewInvitation } from '../../../domain/api/team';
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

export class MemberBody implements Member {
  userId!: string;
  role!: Role;
  /** Empty if the account has none. */
  email!: string;
  /** The address, or else the phone number, or else what it signed up with. */
  accountName!: string;
  joinedAt!: string;
}

export class InvitationBody implements Invitation {
  id!: string;
  role!: Role;
  /** Whoever holds the link can use it, with any address. */
  email!: string | null;
  token!: string;
  url!: string;
  expiresAt!: string;
}

export class NewInvitationBody extends InvitationBody implements NewInvitation {
  /** False without an address, and where mail is off or failed. The link works all the same. */
  mailSent!: boolean;
}

export class AcceptedBody {
  pageId!: string;
  role!: Role;
}
