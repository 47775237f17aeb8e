import { usernameKey } from './profile';

export interface SiteAddress {
  publicUrl: string;
  /** The username whose page is served at `/`. */
  rootPage?: string;
  /** The origin of the page's own domain, if it has one. */
  ownOrigin?: string;
}

/** Relative to the installation's address. */
export function pagePath(username: string, { rootPage = '' }: SiteAddress): string {
  return usernameKey(username) === usernameKey(rootPage) ? '/' : `/u/${username}`;
}

/** The address that a page is shared under. */
export const pageUrl = (username: string, site: SiteAddress) =>
  site.ownOrigin ? `${site.ownOrigin}/` : site.publicUrl + pagePath(username, site);

/** What a page's files, notices and short links are below. */
export const partsUrl = (username: string, { publicUrl, ownOrigin }: SiteAddress) =>
  ownOrigin ?? `${publicUrl}/u/${username}`;

/** The username in an address that was written as a handle, or that took a sentence's punctuation with it. */
export const usernameIn = (written: string) =>
  /^[@\p{C}\p{Z}]*(\w{1,30})[\p{P}\p{S}\p{C}\p{Z}]*$/u.exec(written)?.[1] ?? written;
