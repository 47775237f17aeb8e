import type { Role } from '../access/roles';

export interface Member {
  userId: string;
  role: Role;
  /** Empty if the account has none. */
  email: string;
  /** The address, or else the phone number, or else what it signed up with. */
  accountName: string;
  joinedAt: string;
}

export const INVITATION_DAYS = 7;

/** One that can still be used. */
export interface Invitation {
  id: string;
  role: Role;
  /** Where it was mailed. Whoever holds the link can use it, with any address. */
  email: string | null;
  token: string;
  url: string;
  expiresAt: string;
  /** Why its mail did not go out, if the mail server refused it. */
  mailProblem?: string;
}

export interface NewInvitation extends Invitation {
  /** False without an address, and where mail is off or was refused. The link works all the same. */
  mailSent: boolean;
}

/** What accepting an invitation would give. */
export interface InvitationPreview extends Pick<Invitation, 'role' | 'email'> {
  pageId: string;
  username: string;
  displayName: string;
  /** Whether someone without an account may make one with it. */
  maySignUp: boolean;
}

export interface Joined {
  pageId: string;
  role: Role;
}
