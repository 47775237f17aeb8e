import { usernameKey } from './profile';

export interface SiteAddress {
  publicUrl: string;
  /** The username whose page is served at `/`. */
  rootPage?: string;
}

/** Relative to the installation's address. */
export function pagePath(username: string, { rootPage = '' }: SiteAddress): string {
  return usernameKey(username) === usernameKey(rootPage) ? '/' : `/u/${username}`;
}
