import type { Role } from '../access/roles';

export interface Member {
  userId: string;
  /** The higher of their own role and the one that the page's workspace gives them. */
  role: Role;
  /** Null for someone who is here only through the workspace. */
  ownRole: Role | null;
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
  /** Empty, as is `username`, for an invitation to a workspace. `displayName` is then the workspace's name. */
  pageId: string;
  workspaceId?: string;
  username: string;
  displayName: string;
  /** Whether someone without an account may make one with it. */
  maySignUp: boolean;
}

export interface Joined {
  /** Empty for a workspace. */
  pageId: string;
  workspaceId?: string;
  role: Role;
}
