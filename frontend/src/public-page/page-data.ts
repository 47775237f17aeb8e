/** What the server tells the page's scripts, as `data-*` attributes of its body. */
export interface PageData {
  page?: string;
  version?: string;
  /** The view's stamp, under the name that it has in a socket's `auth`. */
  since?: string;
  /** The installation's path. */
  base?: string;
  /** The page's own path. */
  path?: string;
  /** The address of the live-update script. */
  live?: string;
  /** How visitors are told apart. Absent when nothing may be reported. */
  track?: 'stored' | 'daily';
}
