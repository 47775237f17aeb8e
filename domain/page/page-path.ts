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

/** The username in an address that was written as a handle, or that took a sentence's punctuation with it. */
export const usernameIn = (written: string) =>
  /^[@\p{C}\p{Z}]*(\w{1,30})[\p{P}\p{S}\p{C}\p{Z}]*$/u.exec(written)?.[1] ?? written;
