import { type Permission, PERMISSIONS } from '../../../domain/access/roles';
import type { KeyAccess } from '../../../domain/api/keys';
import type { Origin } from '../../../domain/page/events';
import { Refusal } from '../../../domain/refusal';

/** Who is acting on which page. */
export interface Actor {
  accountId: string;
  pageId: string;
  /** Only for a request that was made with an API key. */
  key?: { access: KeyAccess };
  origin: Origin;
  /** The request's `Idempotency-Key`. */
  actionId?: string;
}

export function checkPermission({ key }: Actor, permission: Permission): void {
  const rule = PERMISSIONS[permission];
  if (key && !('key' in rule)) throw signInRequired();
  if (key?.access === 'read' && permission !== 'read') {
    throw new Refusal('forbidden', 'key_read_only', 'This API key is read-only');
  }
}

export const signInRequired = () =>
  new Refusal('forbidden', 'sign_in_required', 'An API key cannot do that. Sign in with your password.');
