import { type Permission, PERMISSIONS, type Role } from '@domain/access/roles';
import { checkRole } from '@domain/access/team';
import type { KeyAccess } from '@domain/api/keys';
import { msg } from '@domain/messages/account.generated';
import type { Origin } from '@domain/page/events';
import { Refusal } from '@domain/refusal';

/** A member of a page, with what they may do there. */
export interface ActingMember extends Author {
  accountId: string;
  role: Role;
  /** Only for a request that was made with an API key. */
  key?: { access: KeyAccess };
}

/** Who is acting on which page, in a request. */
export interface Actor extends ActingMember {
  language: string;
}

/** Who is acting in which workspace, in a request. */
export interface WorkspaceActor extends Pick<Actor, 'accountId' | 'actionId' | 'language'> {
  workspaceId: string;
}

/** Who changes a page. The operator and daily auto-sort have no account or role. */
export interface Author {
  pageId: string;
  accountId?: string;
  role?: Role;
  origin: Origin;
  /** The request's `Idempotency-Key`. */
  actionId?: string;
  /** The language of the answer, where a person will read it. */
  language?: string;
  /** When it counts as made, if not now. Only the demo has a past to make up. */
  at?: number;
  /** The change is to the page's draft. */
  onDraft?: boolean;
}

/** A key is held to its member's present role as well as to its own access. */
export function checkPermission({ role, key }: ActingMember, permission: Permission): void {
  const rule = PERMISSIONS[permission];
  if (key && !('key' in rule)) throw signInRequired();
  if (key?.access === 'read' && 'key' in rule && rule.key === 'write') {
    throw new Refusal('forbidden', 'key_read_only', msg.keyReadOnly());
  }
  checkRole(role, permission);
}

export const signInRequired = () => new Refusal('forbidden', 'sign_in_required', msg.signInRequired());
