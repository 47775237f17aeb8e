import type { Origin } from '../../../domain/page/events';

/** Who is acting on which page. The page always comes from the credentials, never from the request. */
export interface Editor {
  accountId: string;
  pageId: string;
  origin: Origin;
  /** The request's `Idempotency-Key`. */
  actionId?: string;
}
