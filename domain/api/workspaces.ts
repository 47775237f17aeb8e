import type { Role } from '../access/roles';
import type { BrandKit } from '../agency/brand-kit';
import type { Member } from './team';

/** A workspace that you are in. Your role in it holds on all of its pages. */
export interface Workspace {
  id: string;
  name: string;
  role: Role;
}

export interface WorkspaceMember extends Omit<Member, 'ownRole'> {
  /** How many of its pages have them in their own team too. Leaving the workspace does not end those roles. */
  ownPages: number;
}

/** Lets a page's owner put it into a workspace that she is not in herself. */
export interface PageInvitation {
  url: string;
  expiresAt: string;
}

export interface PageWorkspace {
  /** Null for a page that is in none. */
  workspace: Pick<Workspace, 'id' | 'name'> | null;
}

export interface Brand extends BrandKit {
  /** As a `data:` address. */
  logo: string | null;
}

/** A page that a change to many left out. */
export interface PageProblem {
  pageId: string;
  code: string;
  message: string;
}

export interface LookResult {
  problems: PageProblem[];
}
